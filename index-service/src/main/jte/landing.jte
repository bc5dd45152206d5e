@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.publish.signposting.LandingPage
@param LandingPage landing
@template.layout(title = landing.title(), collection = landing.collection(), links = landing.headLinks(), body = @`
  <h1>${TemplateFormat.brief(landing.title())}</h1>
  <article>Cite this as <code>${landing.citeAs()}</code></article>
  <dl>
    @for(var term : landing.terms().entrySet())
      @for(String value : term.getValue())<dt>${term.getKey()}</dt><dd>${TemplateFormat.brief(value)}</dd>@endfor
    @endfor
  </dl>
  <h2>Contents</h2>
  <ul>
    @for(var item : landing.items().stream().limit(LandingPage.SHOWN_ITEMS).toList())
      <li><a href="${item.href()}">${TemplateFormat.brief(item.href().substring(landing.base().length()))}</a> <small class="quiet">${item.type()}</small></li>
    @endfor
  </ul>
  <h2>Descriptions</h2>
  <ul>
    @for(var description : landing.descriptions())<li><a href="${landing.url()}/${description.fileName()}">${description.label}</a></li>@endfor
    <li><a href="${landing.url()}/linkset.json">All links, as a link set</a></li>
  </ul>
`)
