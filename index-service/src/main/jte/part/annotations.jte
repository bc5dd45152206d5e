@import java.util.List
@import org.warcline.archive.annotation.Annotation
@import org.warcline.index.console.page.TemplateFormat
@param List<Annotation> annotations
@if(!annotations.isEmpty())
  <h2>Annotations</h2>
  @for(Annotation annotation : annotations)
    <dl>
      @for(var term : annotation.terms().entrySet())<dt>${TemplateFormat.term(term.getKey())}</dt><dd>${String.join("; ", term.getValue())}</dd>@endfor
      <dt>Added</dt><dd>${TemplateFormat.time(annotation.at())} UTC</dd>
    </dl>
  @endfor
@endif
