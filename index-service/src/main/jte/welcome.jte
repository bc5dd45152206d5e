@import java.util.List
@import java.util.Map
@import org.warcline.api.collection.CollectionInfo
@import org.warcline.index.catalog.store.SubmissionEntry
@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.console.page.Visitor
@param List<CollectionInfo> collections
@param Map<String, List<SubmissionEntry>> deposits
!{Visitor visitor = Visitor.current();}
@template.layout(title = visitor.heading(), body = @`
  <h1>${visitor.heading()}</h1>
  @template.part.collections(collections)
  @if(visitor.maySignIn())
    <p><a href="/login">Sign in</a> for the console.</p>
  @endif
  @if(visitor.uploadTarget() != null)
    @template.part.upload(visitor.uploadTarget())
  @endif
  @for(var latest : deposits.entrySet())
    <h2>The latest submissions to ${latest.getKey()}</h2>
    <ul>
      @for(SubmissionEntry entry : latest.getValue())
        <li><a href="${TemplateFormat.submission(latest.getKey(), entry.id())}">${entry.name()}</a> at ${TemplateFormat.time(entry.at())} UTC</li>
      @endfor
    </ul>
  @endfor
`)
