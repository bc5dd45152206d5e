@import java.util.List
@import org.warcline.archive.takedown.Order
@import org.warcline.index.console.page.TemplateFormat
@param String collection
@param List<Order> unfinished
@template.layout(title = "Erase", collection = collection, body = @`
  <h1>Erase captures</h1>
  <p>An erasure removes captures for good. If hiding them is enough, <a href="${TemplateFormat.collection(collection)}/blocks">block them</a>. Nothing is erased until you have seen the preview and confirmed it.</p>
  <form id="erase" data-foreign="/api/collections/${collection}/feed/foreign" data-api="/api/collections/${collection}/erase" data-job="${TemplateFormat.collection(collection)}/erase/">
    @template.part.scope()
    @template.part.order()
    <button>Preview</button>
  </form>
  @template.part.unfinished(collection, "erasure", unfinished)
`)
