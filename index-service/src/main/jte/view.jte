@import org.warcline.index.cdx.capture.DerivedRecordReader
@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.view.ViewPage
@import org.warcline.index.view.rewrite.ArchivedPage
@param ViewPage page
!{var record = page.memento().record();}
!{var content = page.content();}
!{String time = TemplateFormat.time(page.memento().timestamp());}
!{String past = page.pastBlocks() ? "blocked=true" : "";}
<!DOCTYPE html>
<html lang="en">
@template.part.head(page.title())
<body class="viewer">
<header id="banner">
  <div class="bar">
    <a href="/"><strong>Warcline</strong></a>
    <h1 class="url">${TemplateFormat.brief(record.url())}</h1>
    @template.part.visitor()
  </div>
  <nav class="bar" aria-label="This capture">
    @if(page.previous() != null)
      <a rel="prev" href="${page.previous().viewPath(page.pastBlocks())}" title="${TemplateFormat.time(page.previous().timestamp())} UTC">‹ Previous</a>
    @endif
    <strong>Captured ${time} UTC</strong>
    @if(page.next() != null)
      <a rel="next" href="${page.next().viewPath(page.pastBlocks())}" title="${TemplateFormat.time(page.next().timestamp())} UTC">Next ›</a>
    @endif
    @if(record.url().length() <= TemplateFormat.LONGEST_LINKED_URL)<a href="${TemplateFormat.timelineOf(record.collection(), page.memento().url())}${past.isEmpty() ? "" : "&" + past}">Timeline</a>@endif
    @if(page.previous() != null && !page.pastBlocks())
      <a href="${TemplateFormat.comparison(page.previous(), page.memento())}">Changes</a>
    @endif
    @if(page.citation() != null)<a href="${TemplateFormat.capture(record)}${past.isEmpty() ? "" : "?" + past}">Details</a>@endif
    @if(page.external() != null)<a id="external" href="${page.external()}">Open with scripts</a>@endif
    @if(page.citation() != null)
      <details id="citation">
        <summary>Cite</summary>
        <p>
          @if(!content.title().isEmpty())“${TemplateFormat.brief(content.title())}”. @endif${TemplateFormat.brief(record.url())}, as captured at ${time} UTC. In ${page.citation().collectionTitle()}.
          <a href="/id/${record.collection()}/${record.submission()}/${record.ordinal()}">${page.citation().identifier()}</a>
        </p>
      </details>
    @endif
  </nav>
  @if(page.pastBlocks())<p class="note">You are looking past the blocks of this collection. That is in the audit trail.</p>@endif
  @if(content.display() == ViewPage.Display.FRAME || content.display() == ViewPage.Display.DOWNLOAD)
    @for(String note : content.notes())<p class="note">${note}</p>@endfor
  @endif
  @if(content.scripts() != ArchivedPage.Scripts.NONE)
    <p id="scripts" class="${content.scripts() == ArchivedPage.Scripts.NEEDED ? "note" : "quiet"}">
      ${content.scripts() == ArchivedPage.Scripts.NEEDED ? "This page needs scripts, and none are run here." : "Parts of this page may need scripts, and none are run here."}
      @if(page.external() != null)<a href="${page.external()}">Open it in a replay tool that runs them.</a>@endif
    </p>
  @endif
  @if(content.refresh() != null)
    <p class="note">This page sent its visitors on to <a href="${page.pathOf(content.refresh().url())}">${TemplateFormat.brief(content.refresh().url())}</a>.</p>
  @endif
</header>
@if(content.display() == ViewPage.Display.FRAME)
  <main class="frame">
    <iframe title="The archived page" src="${page.contentPath()}" sandbox="allow-same-origin allow-downloads allow-top-navigation-by-user-activation"></iframe>
  </main>
  <script src="/assets/view.js"></script>
@elseif(content.display() == ViewPage.Display.DOWNLOAD)
  <main class="container">
    <h2>This file cannot be shown on a page</h2>
    <p>Its type is ${content.type()}.</p>
    <p><a role="button" href="${page.contentPath()}" download>Download it</a></p>
    @if(!content.conversions().isEmpty())
      <h2>Its conversions</h2>
      <ul>
        @for(var conversion : content.conversions())
          <li><a href="${DerivedRecordReader.path(conversion)}${past.isEmpty() ? "" : "?" + past}">${TemplateFormat.conversion(conversion)}</a></li>
        @endfor
      </ul>
    @endif
  </main>
@else
  <main class="container">
    <h2>This capture cannot be shown</h2>
    @for(String note : content.notes())<article class="bad">${note}</article>@endfor
    @if(content.display() == ViewPage.Display.RAW)
      <p><a href="${page.rawPath()}">Open it as it was crawled</a></p>
    @else
      <p>The timeline may have another capture of this URL.</p>
    @endif
  </main>
@endif
</body>
</html>
