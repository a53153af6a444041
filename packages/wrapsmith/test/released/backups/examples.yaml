# Two pages are labelled, and the rest are evidence.
examples:
  - page: pages/1.html
    url: https://shop.example/p/0
    data:
      title: Oak Stool
      price: $20.99
      maker: {$text: Ada Moss, $nth: 1}
      town: Ely
      finishes: [wax finish, oil finish]
      offer:
        code: SAVE10
        ends: week 30
      recall: null
  - page: pages/2.html
    data:
      title: Pine Shelf
      finishes:
        - oil finish
        - ...
      offer: ~
      recall:
unlabelled:
  - pages/*.html
rules:
  town:
    builder: css
    selector: dd:last-child
