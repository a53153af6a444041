/** A browser saves the frames, styles and images of `Title.html` in `Title_files`, or the same in its own language. */
export const ASSET_FOLDER_ENDINGS: readonly string[] = [
  "_files .files -Dateien _fichiers _bestanden _file _archivos -filer _filer _tiedostot _pliki _soubory _elemei",
  "_ficheiros _arquivos _dosyalar _datoteke _fitxers _failid _fails _bylos _fajlovi _fitxategiak",
].flatMap((endings) => endings.split(" "));
