@import org.warcline.index.console.page.TemplateFormat
@param String collection
@param String url
@template.layout(title = "Not archived", collection = collection, body = @`
  <h1>This page was not archived</h1>
  <p>The collection "${collection}" has no capture of <strong class="url">${TemplateFormat.brief(url)}</strong>. Nothing was fetched from the live web.</p>
  <p><a href="${TemplateFormat.timelineOf(collection, url.replaceFirst("(?s)^((?:\\w+://)?[^/?]*).*", "$1/"))}*">See what the collection has of this site</a>, or go back.</p>
`)
