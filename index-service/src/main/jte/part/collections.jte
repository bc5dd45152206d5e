@import java.util.List
@import java.util.Objects
@import org.warcline.api.collection.CollectionInfo
@import org.warcline.index.console.page.Visitor
@param List<CollectionInfo> collections
<ul>
  @for(CollectionInfo listed : collections)
    !{String title = Objects.requireNonNullElse(listed.settings().title(), listed.name());}
    <li>@if(Visitor.current().reads(listed))<a href="/id/${listed.name()}">${title}</a>@else${title}@endif</li>
  @endfor
</ul>
