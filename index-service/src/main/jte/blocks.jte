@import java.util.List
@import org.warcline.api.takedown.BlockWording
@import org.warcline.archive.takedown.Order
@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.console.page.Visitor
@import org.warcline.platform.rights.Rights
@param String collection
@param List<Order> blocks
@param int page
@param int pages
@param String points
@param String url
@param String at
!{boolean curates = Visitor.current().may(Rights.CURATE, collection);}
@template.layout(title = "Blocks", collection = collection, body = @`
  <h1>Blocks</h1>
  <p>A block hides captures from readers, including those that arrive later. It deletes nothing, and it can be lifted.</p>
  @if(curates)
    <h2>Add a block</h2>
    <form id="block" data-api="/api/collections/${collection}/block" data-done="The block is in force." data-foreign="/api/collections/${collection}/feed/foreign">
      @template.part.scope(url = url, at = at)
      @template.part.order()
      <div class="fields all-wide">
        @template.part.field(label = "Only captures younger than", name = "embargo", example = "any age, or 1 y")
        @template.part.field(label = "Expires on", name = "expires", example = "never")
        @if(!points.isEmpty())<label>Except at <input name="except" data-list="," placeholder="${points}"></label>@endif
        @template.part.field(label = "Notice for readers", name = "notice", example = "none")
      </div>
      <button>Block</button>
    </form>
  @endif
  <h2>In force</h2>
  @if(blocks.isEmpty())<p>No block is in force.</p>@endif
  @for(Order block : blocks)
    <article class="block">
      <p>
        <strong>Block ${block.number()}: ${BlockWording.of(block.takedown())}</strong><br>
        Ordered by ${block.takedown().author()} at ${TemplateFormat.time(block.at())} UTC. Reason: ${block.takedown().reason()}
      </p>
      @if(curates)
        <details>
          <summary>Lift block ${block.number()}</summary>
          <form data-api="/api/collections/${collection}/unblock" data-done="Block ${block.number()} is lifted.">
            <input type="hidden" name="id" value="${block.number()}">
            @template.part.order()
            <button class="secondary">Unblock</button>
          </form>
        </details>
      @endif
    </article>
  @endfor
  @if(pages > 1)
    @template.part.pager(previous = page > 1 ? "?page=" + (page - 1) : null, next = page < pages ? "?page=" + (page + 1) : null, place = "Page " + page + " of " + pages)
  @endif
`)
