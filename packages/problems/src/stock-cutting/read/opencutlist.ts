// The headings and material types that OpenCutList's export writes, in its 17 languages, from
// version 2.1 to 7.1 and the work since. They are in the form that `plainName` gives.

export const HEADINGS = {
  name: "التسمية|وصف|oznaceni|popis|designacion|descripcion|תיאור|megnevezes|designazione|descrizione|beschrijving|oznaczenie|designacao|descricao|определение|описание|opis|позначення|ten goi|名称",
  count:
    "العدد|pocet|cantidad|כמות|mennyiseg|hoeveelheid|ilosc|количество|kolicina|кількість|so luong|数量",
  /** With the allowance that is cut off later. */
  rawLength:
    "length raw|الطول اولي|hruba delka|lange roh|longitud cruda|longueur debit|אורך חיתוך|hosszusag nyers|lunghezza grezzo|lengte onbewerkt|lengte alle onderdelen|długosc wstepna|długosc surowa|comprimento bruto|длина пильная|duzina komada|довжина пильна|chieu dai tho|长度 原始",
  rawWidth:
    "width raw|العرض اولي|hruba sirka|breite roh|ancho crudo|largeur debit|רוחב חיתוך|szelesseg nyers|larghezza grezzo|breedte onbewerkt|breedte onderdelen|szerokosc wstepna|szerokosc surowa|largura bruta|ширина пильная|sirina komada|ширина пильна|chieu rong tho|宽度 原始",
  rawThickness:
    "thickness raw|السمك اولي|hruba tloustka|dicke roh|espesor crudo|epaisseur debit|עובי חיתוך|vastagsag nyers|spessore grezzo|dikte onbewerkt|dikte onderdelen|grubosc wstepna|grubosc surowa|espessura bruta|толщина пильная|debljina komada|товщина пильна|đo day tho|厚度 原始",
  length:
    "length final|الطول|الطول نهايي|delka|cista delka|lange fertig|longitud|longitud final|longueur capable|אורך אפשרי|hosszusag|lunghezza|lunghezza finito|lengte|lengte afgewerkt|długosc|długosc finalna|comprimento|comprimento final|пильная длина|длина чисто|dostupna duzina|довжина фактична|пильна довжина|chieu dai|长度",
  width:
    "width final|العرض|العرض نهايي|sirka|cista sirka|breite|breite fertig|anchura|ancho final|largeur capable|רוחב אפשרי|szelesseg|larghezza|larghezza finito|breedte|breedte afgewerkt|szerokosc|szerokosc finalna|largura|largura final|ширина|ширина чисто|dostupna sirina|ширина фактична|пильна ширина|chieu rong|宽度",
  thickness:
    "thickness final|السمك|السمك نهايي|tloustka|cista tloustka|dicke|dicke fertig|grosor|espesor final|epaisseur capable|עובי אפשרי|vastagsag|spessore|spessore finito|dikte|dikte afgewerkt|grubosc|grubosc finalna|espessura|espessura final|толщина|толщина чисто|dostupna debljina|товщина фактична|пильна товщина|đo day|厚度",
  materialType:
    "material type|نوع الخامة|druh materialu|materialtyp|tipo de material|type de matiere|סוג חומר|tipo di materiale|type materiaal|typ materiału|тип материала|vrsta materijala|тип матеріалу|loai vat lieu|材质种类",
  type: "type|النوع|typ|tipo|סוג|tipus|rodzaj|тип|loai|类型",
  materialName:
    "material name|اسم الخامة|nazev materialu|materialname|nombre del material|nom de la matiere|שם החומר|nome del materiale|naam van materiaal|nazwa materiału|nome do material|имя материала|naziv materijala|назва матеріалу|ten vat lieu|材质名称",
  material: "الخامة|חומר|anyag|materiale|materiaal|materiał|материал|матеріал|vat lieu|材质",
  /** The raw size and then the finished one have the same heading. */
  doubled: "אורך חיתוך|רוחב חיתוך|עובי חיתוך|العرض نهايي",
};

const typesOf = (...lists: string[]): Set<string> => new Set(lists.join("|").split("|"));

/** Dimensional, solid wood, and undefined. */
export const CUT_FROM_BARS = typesOf(
  "dimensional|قضيب خشبي|delkovy|stangenware|liston|barre|מטר רץ|fureszaru|tomor fa szabvany|plank|wymiarowy|wymiary|barra|dimensional mlc|погонаж|ploca|kich thuoc|棒材|尺寸",
  "solid wood|خشب الجذوع الصلب|masiv|massivholz|madera maciza|bois massif|מטר קוב|tomor fa|tavole|massief hout|lite drewno|madeira macica|madeira serrada|массив дерева|masivno drvo|масив дерева|go đac|实木",
  "undefined|غير محدد|nedefinovany|unbestimmt|indefinido|non defini|לא מוגדר|meghatarozatlan|imprecisato|niet gedefinieerd|niezdefiniowany|не определен|неопеределен|nedefinisano|не визначении|khong xac đinh|未定义",
);

/** Sheet goods, edge banding, hardware and veneer. */
export const NOT_FROM_BARS = typesOf(
  "sheet goods|sheet good|لوح|tabule|platte|tablero|panneau|מטר מרובע|tablasanyag|pannello|paneel|arkusz|płyty|w arkuszach|chapa|панель|листовои|plocasti materijali|листовии|hang dang tam|板材|面板",
  "edge banding|شريط حاشية|hrana|kantenband|canto|bande de chant|קאנט|elzaro|bordatura|okleina|okleina krawedzi|oklejanie krawedzi|fita de borda|кромочныи|kantovanje|краиооблицювальнии|кромкооблицювальнии|dai canh|封边",
  "hardware|عتاد|kovani|zubehor|accesorio|accessoire|אבזר|vasalat|accessori|dopasowywanie|akcesoria|acessorio|фурнитура|dodaci|фурнітура|phu kien|五金",
  "veneer|قشرة الخشب|dyha|furnier|chapa de madera|feuille de placage|לוח פורניר|furner|impiallacciatura|fineer|fornir|laminado|лист шпона|furnirski list|лист шпону|木皮|贴面",
);
