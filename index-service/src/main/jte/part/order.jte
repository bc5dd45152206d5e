@import org.warcline.index.console.page.Visitor
<div class="fields first-wide">
  @template.part.field(label = "Reason, for the record", name = "reason", required = true)
  @template.part.field(label = "Ordered by", name = "by", value = Visitor.current().name(), required = true)
</div>
