@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.publish.signposting.LandingPage
@param LandingPage landing
@template.layout(title = landing.title(), collection = landing.collection(), links = landing.headLinks(), body = @`
  <h1>${TemplateFormat.brief(landing.title())}</h1>
  <article>Cite this as <code>${landing.citeAs()}</code></article>
  @if(!landing.labelledTerms().isEmpty())
    <dl>
      @for(var term : landing.labelledTerms().entrySet())
        @for(String value : term.getValue())<dt>${term.getKey()}</dt><dd>${TemplateFormat.brief(value)}</dd>@endfor
      @endfor
    </dl>
  @endif
  <h2>Contents</h2>
  <ul>
    @for(var content : landing.contents())
      <li><a href="${content.path()}">${content.label()}</a> <small class="quiet">${content.note()}</small></li>
    @endfor
  </ul>
  <h2>Descriptions for catalogues and programs</h2>
  <ul>
    @for(var description : landing.descriptions())<li><a href="/id/${landing.id()}/${description.fileName()}">${description.label}</a></li>@endfor
    <li><a href="/id/${landing.id()}/linkset.json">All links, as a link set</a></li>
  </ul>
`)
