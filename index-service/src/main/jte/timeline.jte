@import java.net.URLEncoder
@import java.nio.charset.StandardCharsets
@import java.util.Collections
@import org.warcline.index.capture.Memento
@import org.warcline.index.cdx.IndexLine
@import org.warcline.index.console.Show
@import org.warcline.index.console.Timeline
@import org.warcline.index.store.Period
@import org.warcline.service.text.Words
@param String collection
@param String url
@param Period period
@param Timeline timeline
@template.layout(title = timeline.isPrefix() ? "Captures" : url, collection = collection, body = @`
  <h1>${timeline.isPrefix() ? "Captures" : "Timeline"}</h1>
  <form>
    <fieldset role="group">
      <input name="url" value="${url}" aria-label="URL" aria-describedby="hint">
      <button type="submit">Show</button>
    </fieldset>
    <small id="hint">A URL for its timeline, or its start and * for all that begin so.</small>
  </form>
  <p class="years">
    @for(var year : timeline.years().entrySet())
      <a href="${Show.timeline(collection, url)}&from=${year.getKey()}&to=${year.getKey()}">
        <strong>${year.getKey()}</strong> <small class="quiet">${Words.number(year.getValue())}</small>
        <progress value="${year.getValue()}" max="${Collections.max(timeline.years().values())}"></progress>
      </a>
    @endfor
  </p>
  @if(timeline.lines().isEmpty())
    <p>The collection has no such capture.</p>
  @else
    <table>
      <thead><tr><th>Captured (UTC)</th><th>URL</th><th>Status</th><th>Type</th><th>Digest</th></tr></thead>
      <tbody>
      @for(IndexLine line : timeline.lines())
        <tr>
          <td class="whole"><a href="${Show.capture(line.record())}">${Show.time(line.capture().timestamp())}</a></td>
          <td>
            @if(timeline.isPrefix() && line.record().url().length() < 2000)
              <a class="secondary" href="${Show.timelineOf(collection, new Memento(line.record(), 1).url())}">${Show.brief(line.record().url())}</a>
            @else
              ${Show.brief(line.record().url())}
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
      <p><a href="${Show.timeline(collection, url)}&from=${period.from()}&to=${period.to()}&position=${URLEncoder.encode(timeline.next(), StandardCharsets.UTF_8)}">More captures</a></p>
    @endif
  @endif
`)
