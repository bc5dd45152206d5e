@import java.util.List
@import java.util.Objects
@import org.warcline.api.collection.CollectionInfo
@param List<CollectionInfo> collections
@template.layout(title = "Public collections", body = @`
  <h1>Public collections</h1>
  <ul>
    @for(CollectionInfo listed : collections)
      <li><a href="/id/${listed.name()}">${Objects.requireNonNullElse(listed.settings().title(), listed.name())}</a></li>
    @endfor
  </ul>
  <p><a href="/login">Sign in</a> for the console. The password is a token.</p>
`)
