@import java.util.List
@import org.warcline.index.console.Stage
@import org.warcline.service.text.Words
@param List<Stage> stages
<div class="grid cards">
  @for(Stage stage : stages)
    <article>
      <div class="spread"><strong>${stage.service()}</strong><span>${Words.number(stage.done())} of ${Words.number(stage.total())} ${stage.work()}</span></div>
      <progress value="${stage.done()}" max="${Math.max(1, stage.total())}"></progress>
      <small class="quiet">${stage.lag()}</small>
    </article>
  @endfor
</div>
