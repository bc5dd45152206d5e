@import gg.jte.Content
@import java.util.List
@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.console.page.Visitor
@import org.warcline.api.link.Link
@param String title
@param String collection = null
@param boolean searchBox = true
@param List<Link> links = java.util.List.of()
@param Content body
!{Visitor visitor = Visitor.current();}
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="htmx-config" content='{"includeIndicatorStyles":false,"allowEval":false,"allowScriptTags":false}'>
  <title>${TemplateFormat.brief(title)} - Warcline</title>
  @for(Link link : links)<link rel="${link.rel()}" href="${link.href()}" type="${link.type()}" profile="${link.profile()}">@endfor
  <link rel="icon" href="data:,">
  <link rel="stylesheet" href="/assets/pico.css">
  <link rel="stylesheet" href="/assets/console.css">
  <script src="/assets/htmx.js" defer></script>
</head>
<body>
<header>
  <nav class="container">
    <ul>
      <li><a href="/"><strong>Warcline</strong></a></li>
      @if(collection != null && visitor.browses(collection))
            <li><a href="${visitor.pageOf(collection)}">${collection}</a></li>
        <li><a href="${TemplateFormat.timeline(collection, "*")}">Captures</a></li>
        <li><a href="/id/${collection}">Cite</a></li>
      @endif
      <li><a href="/api-docs">API</a></li>
    </ul>
    <ul hidden="${!searchBox || (collection != null && !visitor.browses(collection))}">
      <li>
        <form action="/search">
          @if(collection != null)<input type="hidden" name="collection" value="${collection}">@endif
          <input type="search" name="q" placeholder="Search the text" aria-label="Search the text">
        </form>
      </li>
    </ul>
      <ul id="visitor">
        <li>${visitor.label()}</li>
        @if(visitor.maySignOut())
          <li><form method="post" action="/logout"><button class="secondary outline">Sign out</button></form></li>
        @elseif(visitor.maySignIn())
          <li><a href="/login">Sign in</a></li>
        @endif
      </ul>
  </nav>
</header>
<main class="container">
  ${body}
</main>
</body>
</html>
