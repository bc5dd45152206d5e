@import org.warcline.index.console.operator.ConcernList
@import org.warcline.index.console.page.Visitor
@import org.warcline.platform.rights.Rights
@param ConcernList concerns
@param boolean exists
@template.layout(title = "Needs a person", collection = exists ? concerns.collection() : null, body = @`
  <h1>What needs a person in "${concerns.collection()}"</h1>
  <div id="live" data-live>
    @if(concerns.items().isEmpty())
      <p>Nothing needs a person.</p>
    @else
      <article class="bad">@template.part.concerns(collection = concerns.collection(), items = concerns.items())</article>
      @if(concerns.isCut())<p>There may be more. <code>warcline status --failed</code> lists them all.</p>@endif
    @endif
  </div>
  @if(!concerns.items().stream().allMatch(ConcernList.Item::isOfReceipt) && Visitor.current().may(Rights.CURATE, concerns.collection()))
    <form id="dismiss" data-api="/api/collections/${concerns.collection()}/failed/dismiss" data-done="The refusals and the failed checks are dismissed.">
      <p>
        Once you have seen to them, you can dismiss all refusals and failed checks. That mends nothing, and an index that is
        incomplete is then used as it is. Damage that a file came with, and failed conversions, stay listed.
      </p>
      <button class="secondary">Dismiss</button>
    </form>
  @endif
`)
