# The rules that apply unless an operator's policy replaces them. Raise a version when its results would change.
rules:
  - name: bmp-to-png
    version: 1
    from: image/bmp
    converter: picture

  - name: tiff-to-png
    version: 1
    from: image/tiff
    converter: picture

  - name: pcx-to-png
    version: 1
    from: image/vnd.zbrush.pcx
    converter: picture

  - name: pict-to-png
    version: 1
    from: image/x-pict
    converter: picture

  - name: psd-to-png
    version: 1
    from: image/vnd.adobe.photoshop
    converter: picture

  - name: gif-to-png
    version: 1
    from: image/gif
    converter: picture

  - name: html-to-text
    version: 1
    from: [text/html, application/xhtml+xml]
    converter: html

  - name: plain-to-text
    version: 1
    from: text/plain
    converter: text

  - name: pdf-to-text
    version: 1
    from: application/pdf
    converter: document

  - name: office-to-text
    version: 1
    from:
      - application/msword
      - application/msword2
      - application/msword5
      - application/rtf
      - application/vnd.ms-excel
      - application/vnd.ms-excel.sheet.2
      - application/vnd.ms-excel.sheet.3
      - application/vnd.ms-excel.sheet.4
      - application/vnd.ms-powerpoint
      - application/vnd.oasis.opendocument.presentation
      - application/vnd.oasis.opendocument.spreadsheet
      - application/vnd.oasis.opendocument.text
      - application/vnd.openxmlformats-officedocument.presentationml.presentation
      - application/vnd.openxmlformats-officedocument.spreadsheetml.sheet
      - application/vnd.openxmlformats-officedocument.wordprocessingml.document
      - application/vnd.wordperfect
      - application/x-tika-ooxml-protected
    converter: document
