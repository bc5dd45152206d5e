@import java.util.List
@import org.warcline.api.text.HumanFormat
@import org.warcline.archive.receipt.FormatCount
@import org.warcline.index.console.operator.SubmissionFilter
@param List<FormatCount> formats
@param String page = ""
<h2>Formats</h2>
@if(formats.isEmpty())
  <p>Nothing has been derived yet.</p>
@else
  <table>
    <thead>
    <tr><th>Format</th><th class="wide">PRONOM</th><th class="number">Payloads</th><th class="number wide">Size</th><th class="number wide">Converted</th><th class="number">Failed</th><th class="number wide">No rule</th><th class="number wide">Fragments</th></tr>
    </thead>
    <tbody>
    @for(FormatCount count : formats.stream().limit(12).toList())
      <tr>
        <td>${count.format()}</td>
        <td class="wide">${count.pronom()}</td>
        <td class="number">${HumanFormat.number(count.count())}</td>
        <td class="number wide">${HumanFormat.size(count.bytes())}</td>
        <td class="number wide">${HumanFormat.number(count.converted())}</td>
        <td class="number">@if(count.failed() == 0)0@else<a href="${page}?state=${SubmissionFilter.UNCONVERTED}#submissions">${HumanFormat.number(count.failed())}</a>@endif</td>
        <td class="number wide">${HumanFormat.number(count.noRule())}</td>
        <td class="number wide">${HumanFormat.number(count.fragments())}</td>
      </tr>
    @endfor
    </tbody>
  </table>
  @if(formats.size() > 12)<p class="quiet"><code>warcline status --all</code> lists the ${HumanFormat.count(formats.size() - 12, "rarer format")} too.</p>@endif
@endif
