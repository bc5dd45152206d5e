@import java.util.List
@import java.util.Map
@import org.warcline.archive.status.Totals
@import org.warcline.index.console.operator.CollectionOverview
@import org.warcline.index.console.operator.ConcernList
@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.console.operator.ServiceProgress
@import org.warcline.index.console.page.Visitor
@import org.warcline.api.collection.CollectionInfo
@import org.warcline.api.text.HumanFormat
@param Map<CollectionInfo, CollectionOverview> collections
@param List<ConcernList> concerns
@param List<CollectionInfo> others
@param List<ServiceProgress> stages
@template.layout(title = "Collections", body = @`
  <div id="live" data-live>
    <h1>Pipeline</h1>
    @template.part.stages(stages)
    @for(ConcernList list : concerns)@template.part.attention(list)@endfor
    <h2>Collections</h2>
    @for(CollectionOverview overview : collections.values())
      @template.part.problems(overview)
    @endfor
    @if(collections.isEmpty())
      <p>There is none yet. One comes into being with its first submission.</p>
    @else
      <table>
        <thead>
        <tr><th>Name</th><th class="wide">Title</th><th class="number">Files</th><th class="number">Captures</th><th class="number wide">Received</th><th class="number">On disk</th><th class="number wide">Records</th><th class="number wide">Originals</th><th class="number wide">Derived</th><th class="number wide">Bookkeeping</th></tr>
        </thead>
        <tbody>
        @for(var row : collections.entrySet())
          !{Totals totals = row.getValue().summary().totals();}
          <tr>
            <td><a href="${TemplateFormat.collection(row.getKey().name())}">${row.getKey().name()}</a></td>
            <td class="wide">${row.getKey().settings().title()}</td>
            <td class="number">${HumanFormat.number(totals.submissions())}</td>
            <td class="number">${HumanFormat.number(totals.captures())}</td>
            <td class="number wide">${HumanFormat.size(totals.received())}</td>
            <td class="number">${HumanFormat.size(row.getValue().usage().total())}</td>
            @for(long part : row.getValue().usage().parts().values())
              <td class="number wide">${HumanFormat.size(part)}</td>
            @endfor
          </tr>
        @endfor
        </tbody>
      </table>
    @endif
  </div>
  @if(!others.isEmpty())
    <h2>Other collections</h2>
    @template.part.collections(others)
  @endif
  @if(Visitor.current().uploadTarget() != null)
    @template.part.upload(Visitor.current().uploadTarget())
  @endif
`)
