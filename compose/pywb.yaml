collections:
  default:
    index_paths: cdx+http://index:8080/cdx/default
    archive_paths: http://index:8080/files/default/
