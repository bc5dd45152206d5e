@import java.util.List
@import org.warcline.archive.takedown.Order
@import org.warcline.index.console.page.TemplateFormat
@param String collection
@param String id
@param String name
@param List<Order> unfinished
@template.layout(title = "Withdraw", collection = collection, body = @`
  <h1>Withdraw ${name.isEmpty() ? "a submission" : name}</h1>
  @if(name.isEmpty())
    <p>The collection has no submission with that ID, or no longer has it.</p>
  @else
    <p>A withdrawal takes a whole file out of the collection. Nothing is changed until you have seen the preview and confirmed it.</p>
    <form id="withdraw" data-api="/api/collections/${collection}/withdraw" data-job="${TemplateFormat.collection(collection)}/withdraw/">
      <input type="hidden" name="submission" value="${id}">
      @template.part.order()
      @template.part.field(label = "Move it to this collection first", name = "to", example = "none")
      <button>Preview</button>
    </form>
  @endif
  @template.part.unfinished(collection, "withdrawal", unfinished)
`)
