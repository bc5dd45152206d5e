@param String url = ""
@param String at = ""
<div class="fields first-wide">
  @template.part.field(label = "A URL, or its start and *", name = "url", value = url, example = "e.g. example.org/private/*", required = true)
  @template.part.field(label = "Captured from", name = "from", value = at, example = "any time")
  @template.part.field(label = "Captured until", name = "to", value = at, example = "any time")
</div>
