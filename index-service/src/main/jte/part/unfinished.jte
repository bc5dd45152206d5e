@import java.util.List
@import org.warcline.archive.takedown.Order
@import org.warcline.index.console.page.TemplateFormat
@param String collection
@param String noun
@param List<Order> orders
<div id="job" tabindex="-1" aria-live="polite"></div>
<h2>Under way</h2>
<div id="live" data-live>
  @if(orders.isEmpty())
    <p>No ${noun} is under way. Any that was ordered has finished.</p>
  @else
    <ul>
      @for(Order order : orders)
        <li>The ${noun} of ${order.takedown().submission() == null ? order.takedown().url() : order.takedown().submission().name()}, ordered at ${TemplateFormat.time(order.at())} UTC</li>
      @endfor
    </ul>
    <p>If one cannot finish, it is listed with <a href="${TemplateFormat.collection(collection)}/attention">what needs a person</a>.</p>
  @endif
</div>
