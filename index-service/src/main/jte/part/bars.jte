@import java.util.function.LongFunction
@import org.warcline.index.report.MonthChart
@param String title
@param MonthChart chart
@param LongFunction<String> format
<figure>
  <figcaption><strong>${title}</strong>, up to ${format.apply(chart.top())} in a month</figcaption>
  <svg class="chart" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="${title} in each month. The table below has the figures.">
    @for(var bar : chart.bars())
      <rect class="stored" x="${bar.x()}" y="${100 - bar.height()}" width="${bar.width()}" height="${bar.height()}"><title>${bar.month()}: ${format.apply(bar.value())}</title></rect>
    @endfor
  </svg>
  <small class="quiet">${chart.bars().get(0).month()}@if(chart.bars().size() > 1) to ${chart.bars().get(chart.bars().size() - 1).month()}@endif</small>
</figure>
