@param String collection
<h2>Export</h2>
<form id="export" action="/api/collections/${collection}/export">
  <label>URLs or patterns, one on each line <textarea name="url" rows="2" placeholder="example.org/news/*"></textarea></label>
  <div class="grid">
    <input name="q" placeholder="With these words" aria-label="Words">
    <input name="type" placeholder="Type: image/*" aria-label="Media type">
    <input name="from" placeholder="From: 2024" aria-label="From">
    <input name="to" placeholder="To: 2024-03" aria-label="To">
    <select name="format" aria-label="Format"><option value="wacz">WACZ</option><option value="warc">WARC</option></select>
    <button type="submit">Export</button>
  </div>
</form>
