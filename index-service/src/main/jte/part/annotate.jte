@import java.util.Map
@param String collection
@param String subject
@param Map<String, String> target
<details id="annotate">
  <summary>Annotate ${subject}</summary>
  <form data-api="/api/collections/${collection}/annotate" data-done="The annotation is stored.">
    @for(var field : target.entrySet())<input type="hidden" name="${field.getKey()}" value="${field.getValue()}">@endfor
    <div class="fields">
      @template.part.field(label = "Title", name = "title")
      @template.part.field(label = "Creator", name = "creator")
      <label>Subjects, with ; between <input name="subject" data-list=";"></label>
      @template.part.field(label = "Rights", name = "rights")
    </div>
    <label>Description <textarea name="description" rows="2"></textarea></label>
    <button>Add the annotation</button>
  </form>
</details>
