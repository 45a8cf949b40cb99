import { describe, expect, test } from "vitest";
import { open, refusal } from "../shared/fixtures/files.ts";
import { BAR, cut, lines } from "./fixtures/cut.ts";
import plugin from "./plugin.ts";

const LANGUAGES = [
  [
    "de",
    "Nr.;Bezeichnung;Anzahl;Länge - roh;Breite - roh;Dicke - roh;Länge;Breite;Dicke;Materialtyp;Materialname",
    "Stangenware",
    "Platte",
  ],
  [
    "es",
    "No.;Designación;Cantidad;Longitud - cruda;Ancho - crudo;Espesor - crudo;Longitud;Anchura;Grosor;Tipo de material;Nombre del material",
    "Liston",
    "Tablero",
  ],
  [
    "fr",
    "N°;Désignation;Quantité;Longueur débit;Largeur débit;Épaisseur débit;Longueur capable;Largeur capable;Épaisseur capable;Type de matière;Nom de la matière",
    "Barre",
    "Panneau",
  ],
  [
    "he",
    "מס';תיאור;כמות;אורך חיתוך;רוחב חיתוך;עובי חיתוך;אורך חיתוך;רוחב חיתוך;עובי חיתוך;סוג חומר;שם החומר",
    "מטר רץ",
    "מטר מרובע",
  ],
  [
    "hu",
    "Sorszám;Megnevezés;Mennyiség;Hosszúság - nyers;Szélesség - nyers;Vastagság - nyers;Hosszúság;Szélesség;Vastagság;Típus;Anyag",
    "Fűrészáru",
    "Táblásanyag",
  ],
  [
    "pl",
    "Ob.;Oznaczenie;Ilość;Długość - wstępna;Szerokość - wstępna;Grubość - wstępna;Długość;Szerokość;Grubość;Typ materiału;Nazwa materiału",
    "Wymiarowy",
    "Arkusz",
  ],
  [
    "ru",
    "N°;Определение;Количество;Длина - пильная;Ширина - пильная;Толщина - пильная;Пильная длина;Ширина;Толщина;Тип материала;Имя материала",
    "Погонаж",
    "Панель",
  ],
  [
    "zh",
    "编号;名称;数量;长度 - 原始;宽度 - 原始;厚度 - 原始;长度;宽度;厚度;材质种类;材质名称",
    "棒材",
    "板材",
  ],
  [
    "en",
    "No.;Designation;Quantity;Length - raw;Width - raw;Thickness - raw;Length - final;Width - final;Thickness - final;Type;Material",
    "Dimensional",
    "Sheet Goods",
  ],
];

describe("sections", () => {
  const weldment = lines(
    "ITEM NO.,QTY.,DESCRIPTION,LENGTH",
    "1,2,TUBE 40 X 40 X 3,1800",
    "2,2,PIPE 21.3 X 2.3,600",
  );

  test.each([
    [
      lines(
        "member,section,length_mm,qty",
        "upright,SHS 40x40x3,1800,2",
        "tie,flat 25x5,600,2",
        "brace,angle 30x30x3,450,2",
      ),
      ["SHS 40x40x3", "flat 25x5", "angle 30x30x3"],
    ],
    [lines("Label,Length,Qty,Species", "Side,1800,1,Oak", "Cleat,220,4,Pine"), ["Oak", "Pine"]],
    [
      lines("Part,Qty,T,W,L", "a,1,20,40,500", "b,1,40,20,500", "c,1,20,60,500"),
      ["40x20", "60x20"],
    ],
    [
      lines("Length;Material;Size", "500;S235;40 × 40", "500;s235;40x40 mm", "500;S235;50x5"),
      ["S235 40 × 40", "S235 50x5"],
    ],
    [
      lines("Length,Diameter,Grade", "500,12,B500", "500,16,B500", "500,12.0,B500"),
      ["B500 12", "B500 16"],
    ],
    [lines("Length,Type", "500,Tube", "500,Flat"), ["Tube", "Flat"]],
    [lines("Length,Material type", "500,Oak", "500,Pine"), ["Oak", "Pine"]],
    [lines("Length,Width,Height", "500,40,20", "600,20,40"), ["40x20"]],
    [lines("Length,Dimensions", "500,500x40x20", "600,600 x 40 x 20"), ["40x20"]],
    [lines("Label,Length,Qty", "Oak", "a,500,1", "Pine", "b,500,1"), ["Oak", "Pine"]],
    [lines("Label,Length,Qty", "Doors", "a,500,1", "Frame", "b,500,1"), [""]],
    [lines("Length,Type", "500,Leg", "500,Rail"), [""]],
    [lines("Length,Width,Material", "500,40,Oak", "600,40,Oak"), ["Oak 40"]],
  ])("never share a bar in %j", async (text, bars) => expect((await cut(text)).bars).toEqual(bars));

  test("in a description are asked about, and settled by --column", async () => {
    expect(await refusal(plugin, weldment, BAR)).toMatch(/--column section=DESCRIPTION/);
    for (const role of ["material", "section"]) {
      expect((await cut(weldment, { column: [`${role}=DESCRIPTION`] })).bars).toHaveLength(2);
    }
    expect((await cut(weldment, { column: ["section=none"] })).bars).toHaveLength(1);
    expect(
      await refusal(plugin, lines("Label,Length", "2x4 stud,900", "2x6 joist,750"), BAR),
    ).toMatch(/section=Label/);
    expect(
      await refusal(plugin, lines("Label,Length", "Rail 40x20,900", "Post 70x70,750"), BAR),
    ).toMatch(/section=Label/);
  });

  const pine = lines(
    "Length,Width,Thickness,Material",
    "500,70,70,Pine",
    "500,40,30,Pine",
    "500,40,30,Oak",
  );
  test.each([
    [
      ["6000:pine", "3000:Oak"],
      ["Pine 70x70", "Pine 40x30", "Oak 40x30"],
    ],
    [
      ["6000", "2x900@0:pine 70 x 70"],
      [undefined, "Pine 70x70"],
    ],
    [["6000:30x40"], ["Pine 40x30", "Oak 40x30"]],
    [[lines("Length,Qty,Thickness,Width,Material", "900,2,40,30,Oak")], ["Oak 40x30"]],
  ])("are served by the stock %j", async (stock, materials) => {
    const { input } = await open(plugin, pine, { stock });
    expect(input.stock.map(({ material }) => material)).toEqual(materials);
  });

  test("must be named by limited stock, and by pieces that could take either", async () => {
    expect(await refusal(plugin, pine, { stock: ["2x900:Pine"] })).toMatch(
      /one of "Pine 70x70" and "Pine 40x30"/,
    );
    const stock = [lines("Length,Section", "6000,40x40", "6000,50x50")];
    expect(await refusal(plugin, "500 600", { stock })).toMatch(/row 3.*second section/);
    expect((await open(plugin, pine, { stock: ["6000", "900:Ash"] })).notices).toMatch(
      /no piece is of "Ash"/,
    );
  });
});

describe("OpenCutList", () => {
  test.each(LANGUAGES)(
    "in %s is cut to raw lengths, and only its bars",
    async (_, header, bar, sheet) => {
      const { input, notices } = await cut(
        lines(
          header,
          `A;Leg;4;750 mm;70 mm;70 mm;700 mm;68 mm;68 mm;${bar};Pine`,
          `B;Rail;2;1250 mm;40 mm;30 mm;1200 mm;40 mm;30 mm;${bar};Pine`,
          `C;Top;1;1300 mm;700 mm;18 mm;1300 mm;700 mm;18 mm;${sheet};Plywood`,
        ),
      );
      expect(input.pieces).toEqual([
        { length: 750, quantity: 4, label: "Leg", material: "Pine 70x70" },
        { length: 1250, quantity: 2, label: "Rail", material: "Pine 40x30" },
      ]);
      expect(notices).toContain(`set aside row 4 ("Top"): "${sheet}"`);
    },
  );

  test("with columns left out", async () => {
    const german = await cut(
      lines(
        "Nr.;Bezeichnung;Anzahl;Länge - roh;Länge;Materialtyp;Materialname",
        "A;Pfosten;2;1210 mm;1200 mm;Stab;Eiche",
        "B;Riegel;3;810 mm;800 mm;Stab;Fichte",
      ),
      { kerf: "3" },
    );
    expect([german.bars, german.input.pieces.map(({ length }) => length)]).toEqual([
      ["Eiche", "Fichte"],
      [1210, 810],
    ]);
    const french = lines(
      "N°;Désignation;Quantité;Longueur débit;Largeur débit;Épaisseur débit;Longueur capable;Type de matière;Nom de la matière",
      "A;Montant;4;1200 mm;45 mm;45 mm;1190 mm;Barre;Sapin",
      "B;Traverse;3;800 mm;45 mm;45 mm;790 mm;Barre;Sapin",
    );
    expect((await cut(french, { kerf: "3" })).bars).toEqual(["Sapin 45x45", "Sapin 45x45"]);
  });

  test("has its hardware, sheets and banding set aside by name", async () => {
    const header = "No.;Designation;Quantity;Length;Width;Thickness;Material type;Material name";
    const hinges = lines(
      header,
      "A;Post;4;1200 mm;45 mm;45 mm;Dimensional;Spruce",
      "B;Hinge;6;;;;Hardware;Brass hinge",
    );
    expect(await cut(hinges, { kerf: "3" })).toMatchObject({
      bars: ["Spruce 45x45"],
      notices: expect.stringContaining('row 3 ("Hinge")'),
    });
    const mixed = await cut(
      lines(
        `\uFEFF${header};Edge Length 1;Tags`,
        'A;Leg;4;750 mm;70 mm;70 mm;Dimensional;Pine;"";Layer0',
        'B;Rail;2;1250 mm;40 mm;30 mm;Dimensional;Pine;"";Layer0',
        'C;Top;1;1300 mm;700 mm;18 mm;Sheet Goods;Plywood;"";Layer0',
        'D;Screw;24;50 mm;8 mm;8 mm;Hardware;Steel;"";Layer0',
        'E;Top - Front;2;1300 mm;23 mm;2 mm;Edge Banding;ABS;"";Layer0',
      ),
    );
    expect(mixed.bars).toEqual(["Pine 70x70", "Pine 40x30"]);
    expect(mixed.notices).toMatch(
      /"Top".*Sheet Goods.*\n.*"Screw".*Hardware.*\n.*"Top - Front".*Edge Banding/,
    );
  });
});
