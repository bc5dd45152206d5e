@import org.warcline.api.text.HumanFormat
@import org.warcline.index.console.page.FieldError
@import org.warcline.index.publish.export.ExportEstimate
@import org.warcline.index.publish.export.ExportForm
@param String collection
@param ExportForm form
@param ExportEstimate estimate = null
@param FieldError error = null
!{String urlError = FieldError.messageOf(error, "url");}
@template.layout(title = "Export", collection = collection, body = @`
  <h1>Export</h1>
  @if(estimate != null)
    <article id="estimate" class="good">
      <p>
        <strong>@if(!form.hasConditions())That is all that the collection shows.  @endif
        The export holds ${estimate.isPartial() ? "more than " : ""}${HumanFormat.count(estimate.captures(), "capture")},
        which ${estimate.captures() == 1 ? "takes" : "take"} ${estimate.isPartial() ? "more than" : "about"} ${HumanFormat.size(estimate.bytes())}.</strong>
        Requests, conversions and metadata add to that.
      </p>
      <form method="post">
        <input type="hidden" name="url" value="${form.url()}">
        <input type="hidden" name="q" value="${form.q()}">
        <input type="hidden" name="type" value="${form.type()}">
        <input type="hidden" name="from" value="${form.from()}">
        <input type="hidden" name="to" value="${form.to()}">
        <input type="hidden" name="format" value="${form.format()}">
        <button name="download" value="true">Download the ${ExportForm.FORMATS.get(form.format())} file</button>
      </form>
    </article>
  @endif
  <form id="export" method="post">
    <label>URLs or patterns, one on each line
      <textarea name="url" rows="4" placeholder="e.g. example.org/news/*" aria-invalid="${urlError == null ? null : "true"}">${form.url()}</textarea>
      @if(urlError != null)<small class="field-error" role="alert">${urlError}</small>@endif
    </label>
    <div class="fields">
      @template.part.field(label = "With these words", name = "q", value = form.q(), error = error)
      @template.part.field(label = "Type", name = "type", value = form.type(), example = "e.g. image/*", error = error)
      @template.part.field(label = "From", name = "from", value = form.from(), example = "e.g. 2024", error = error)
      @template.part.field(label = "To", name = "to", value = form.to(), example = "e.g. 2024-03", error = error)
      <label>Format
        <select name="format">
          @for(var format : ExportForm.FORMATS.entrySet())<option value="${format.getKey()}" selected="${form.format().equals(format.getKey())}">${format.getValue()}</option>@endfor
        </select>
      </label>
    </div>
    <button class="${estimate == null ? null : "secondary"}">Count the captures</button>
  </form>
`)
