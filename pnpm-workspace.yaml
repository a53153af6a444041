packages:
  - packages/*

engineStrict: true
