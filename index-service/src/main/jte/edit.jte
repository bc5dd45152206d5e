@import java.util.List
@import java.util.Map
@import org.warcline.archive.annotation.Annotation
@import org.warcline.archive.log.CollectionSettings
@import org.warcline.index.console.operator.Attachment
@import org.warcline.index.console.page.Visitor
@import org.warcline.platform.rights.Rights
@param String collection
@param CollectionSettings settings
@param List<Annotation> annotations
@param List<Attachment> attachments
@template.layout(title = "Edit", collection = collection, body = @`
  <h1>Edit "${collection}"</h1>
  <h2>Settings</h2>
  @if(Visitor.current().may(Rights.ADMINISTER, collection))
    <form id="settings" data-api="/api/collections/${collection}" data-changes-only data-done="The settings are saved.">
      <div class="fields">
        @template.part.field(label = "Title", name = "title", value = settings.title())
        @template.part.field(label = "Licence", name = "licence", value = settings.licence())
      </div>
      <fieldset>
        <label><input type="checkbox" name="public" checked="${settings.open()}"> Anybody may read it, without signing in</label>
        <label><input type="checkbox" name="derive" checked="${settings.derive()}"> Derive conversions, texts and metadata from new files</label>
        <label><input type="checkbox" name="exact" checked="${settings.wantsExact()}"> Keep what is needed to restore new files byte for byte</label>
        <label><input type="checkbox" name="keepOriginals" checked="${settings.keepOriginals()}"> Keep a copy of each new file as it was submitted</label>
      </fieldset>
      <button>Save</button>
    </form>
  @else
    <p>Only an admin can change the collection's title, its licence, and whether it is public.</p>
  @endif
  @template.part.attachments(attachments)
  @template.part.annotations(annotations)
  @template.part.annotate(collection, "this collection", Map.of())
`)
