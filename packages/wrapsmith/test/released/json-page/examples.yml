examples:
  - page: pages/1.json
    data:
      total:number: 20
      hits:
        - title: Oak Stool
          towns: [Ely, Leeds]
        - title: Pine Shelf
          towns: [Bath, Derby]
        - ...
