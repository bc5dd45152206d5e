@import org.warcline.index.console.page.FieldError
@param String label
@param String name
@param String value = ""
@param String example = null
@param boolean required = false
@param FieldError error = null
!{String message = FieldError.messageOf(error, name);}
<label>${label}
  <input name="${name}" value="${value}" placeholder="${example}" required="${required}" aria-invalid="${message == null ? null : "true"}">
  @if(message != null)<small class="field-error" role="alert">${message}</small>@endif
</label>
