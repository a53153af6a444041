wrapper: ferries.wrapper.json
examples:
  - page: pages/monday.html
    data:
      day: Monday
      sailings:
        - { departs: "07:15", to: Gull Island, fare:number: 4.50 }
        - { departs: "09:40", to: North Pier, fare:number: 3.00 }
        - ...
unlabelled:
  - pages
expect:
  sailings: { minItems: 1 }
  sailings.departs: { required: true, pattern: '^\d\d:\d\d$' }
