@import java.net.URLEncoder
@import java.nio.charset.StandardCharsets
@import java.util.Collections
@import org.warcline.index.cdx.capture.Memento
@import org.warcline.index.cdx.query.CdxLine
@import org.warcline.index.console.page.TemplateFormat
@import org.warcline.index.console.reader.TimelinePage
@import org.warcline.index.cdx.store.TimestampRange
@import org.warcline.api.text.HumanFormat
@param String collection
@param String url
@param TimestampRange period
@param TimelinePage timeline
@param boolean blocked
!{String here = TemplateFormat.timeline(collection, url) + (blocked ? "&blocked=true" : "");}
@template.layout(title = timeline.isPrefix() ? "Captures" : url, collection = collection, body = @`
  <h1>${timeline.isPrefix() ? "Captures" : "Timeline"}</h1>
  <form>
    <fieldset role="group">
      <input name="url" value="${url}" aria-label="URL" aria-describedby="hint">
      <button type="submit">Show</button>
    </fieldset>
    <small id="hint">A URL for its timeline, or its start and * for all that begin so.</small>
  </form>
  @if(blocked)
    <article class="bad">This page lists blocked captures too. That is in the audit trail.</article>
  @elseif(timeline.mayLackBlocked())
    <p>Blocked captures are left out. <a href="${here}&blocked=true">List them too</a>, which goes into the audit trail.</p>
  @endif
  <p class="years">
    @for(var year : timeline.years().entrySet())
      <a href="${here}&from=${year.getKey()}&to=${year.getKey()}">
        <strong>${year.getKey()}</strong> <small class="quiet">${HumanFormat.number(year.getValue())}</small>
        <progress value="${year.getValue()}" max="${Collections.max(timeline.years().values())}"></progress>
      </a>
    @endfor
  </p>
  @if(timeline.lines().isEmpty())
    <p>The collection has no such capture${timeline.mayLackBlocked() ? " that is not blocked" : ""}.</p>
  @else
    <table>
      <thead><tr><th>Captured (UTC)</th><th>URL</th><th>Status</th><th>Type</th><th>Digest</th></tr></thead>
      <tbody>
      @for(CdxLine line : timeline.lines())
        <tr>
          <td class="whole"><a href="${TemplateFormat.capture(line.record())}">${TemplateFormat.time(line.capture().timestamp())}</a></td>
          <td>
            @if(timeline.isPrefix() && line.record().url().length() < 2000)
              <a class="secondary" href="${TemplateFormat.timelineOf(collection, new Memento(line.record(), 1).url())}">${TemplateFormat.brief(line.record().url())}</a>
            @else
              ${TemplateFormat.brief(line.record().url())}
            @endif
          </td>
          <td>${line.capture().status()}</td>
          <td>${line.capture().mime()}</td>
          <td class="whole">@if(line.digest() != null)<code>${line.digest().substring(0, 8)}</code>@endif</td>
        </tr>
      @endfor
      </tbody>
    </table>
    @if(timeline.next() != null)
      <p><a href="${here}&from=${period.from()}&to=${period.to()}&position=${URLEncoder.encode(timeline.next(), StandardCharsets.UTF_8)}">More captures</a></p>
    @endif
  @endif
`)
