@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.console.page.Visitor
@import org.warcline.platform.rights.Rights
@param String collection
!{Visitor visitor = Visitor.current();}
!{String root = TemplateFormat.collection(collection);}
<nav class="container bar" aria-label="The collection">
  <a href="${visitor.pageOf(collection)}"><strong>${collection}</strong></a>
  <a href="${TemplateFormat.timeline(collection, "*")}">Captures</a>
  <a href="${root}/export">Export</a>
  <a href="/id/${collection}">Cite</a>
  @if(visitor.may(Rights.READ_STATUS, collection))
    <a href="${root}/attention">Needs a person</a>
    <a href="${root}/blocks">Blocks</a>
    <a href="${root}/report">Report</a>
  @endif
  @if(visitor.may(Rights.ADMINISTER, collection))<a href="${root}/erase">Erase</a>@endif
  @if(visitor.may(Rights.CURATE, collection))<a href="${root}/edit">Edit</a>@endif
</nav>
