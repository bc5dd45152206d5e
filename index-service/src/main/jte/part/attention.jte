@import org.warcline.index.console.operator.ConcernList
@import org.warcline.index.console.page.TemplateFormat
@param ConcernList concerns
@if(!concerns.items().isEmpty())
  <article class="bad attention">
    <p><a href="${TemplateFormat.collection(concerns.collection())}/attention"><strong>${concerns.summary()} in "${concerns.collection()}"</strong></a></p>
    @template.part.concerns(collection = concerns.collection(), items = concerns.items().stream().limit(3).toList())
  </article>
@endif
