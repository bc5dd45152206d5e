@import org.warcline.api.takedown.ErasurePreview
@import org.warcline.api.text.HumanFormat
@import org.warcline.index.console.page.TemplateFormat
@param ErasurePreview result
!{boolean isOrdered = result.erasure() != null;}
<article class="${isOrdered ? "good" : "warn"}">
  @if(result.records() == 0)
    <p>No stored record matches.</p>
  @else
    <p>
      <strong>${isOrdered ? "The erasure is ordered, for" : "This would erase"} ${HumanFormat.count(result.captures(), "capture")}</strong>,
      in ${HumanFormat.count(result.records(), "record")} with requests and metadata.
    </p>
    @template.part.list(result.examples().size() < result.captures() ? "Among them are:" : "They are:", result.examples().stream().map(line -> TemplateFormat.time(line) + line.substring(line.indexOf(' '))).toList())
    @if(result.dependents() > 0)<p>Their content stays for ${HumanFormat.count(result.dependents(), "other capture")} with the same content.</p>@endif
    @template.part.list("Afterwards, these submissions cannot be restored exactly:", result.submissions())
    @template.part.list("These files are deleted whole:", result.originals())
    @template.part.list("Warcline cannot purge:", result.unpurged())
    @if(!isOrdered)<button class="danger">Erase ${HumanFormat.count(result.captures(), "capture")} for good</button>@endif
  @endif
</article>
