examples:
  - page: site/index.html
    data:
      items:
        - name: Blue Wok
          url: restaurants/blue-wok.html
          price: $18.50
        - name: Casa Limón
          url: restaurants/casa-limon.html
          price: $14.00
        - ...
      next: page-2.html
unlabelled:
  - site/*.html
