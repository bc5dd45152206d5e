@param String collection
<h2>Submit files</h2>
<form id="upload" class="fields first-wide">
  <label>WARC, ARC or WACZ files <input type="file" name="files" multiple required></label>
  <label>Collection <input name="collection" value="${collection}" required pattern="[a-z0-9_\-]{1,64}" title="Lower-case letters, digits, - and _"></label>
  <button>Submit</button>
</form>
<p id="upload-summary" role="status"></p>
<ol id="uploaded"></ol>
<script src="/assets/upload.js" type="module"></script>
