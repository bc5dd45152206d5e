@import java.util.List
@import org.warcline.api.collection.CollectionInfo
@import org.warcline.index.console.Visitor
@param List<CollectionInfo> collections
!{Visitor visitor = Visitor.current();}
@template.layout(title = visitor.heading(), body = @`
  <h1>${visitor.heading()}</h1>
  @template.part.collections(collections)
  @if(visitor.maySignIn())
    <p><a href="/login">Sign in</a> for the console.</p>
  @endif
  @if(visitor.uploadTarget() != null)
    @template.part.upload(visitor.uploadTarget())
  @endif
`)
