@import java.util.List
@import org.warcline.api.link.Link
@import org.warcline.index.console.page.TemplateFormat
@param String title
@param List<Link> links = java.util.List.of()
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${TemplateFormat.brief(title)} - Warcline</title>
  @for(Link link : links)<link rel="${link.rel()}" href="${link.href()}" type="${link.type()}" profile="${link.profile()}">@endfor
  <link rel="icon" href="data:,">
  <link rel="stylesheet" href="/assets/pico.css">
  <link rel="stylesheet" href="/assets/console.css">
</head>
