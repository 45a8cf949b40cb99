import { type Layout, plainName, type Role } from "../../shared/table/layout.ts";
import { LIMITS } from "../order.ts";
import { UNIT_NAMES } from "./lengths.ts";
import { CUT_FROM_BARS, HEADINGS as OCL, NOT_FROM_BARS } from "./opencutlist.ts";
import { MATERIAL, PROFILE, SIZE } from "./sections.ts";

const length: Role = {
  headings: [
    OCL.rawLength,
    "cut(?:ting)? ?length",
    "(?:(?:part|piece) )?(?:lengths?|len|lange|laenge|longueur)",
    `(?:rough|raw|saw) length|zuschnittlange|schnittlange|longueur de coupe`,
    `${OCL.length}|(?:finished|final|overall|member|bar|required) length|lgth|length each|largo|длина|довжина|langd|lengde|pituus`,
  ],
  vague: "l|lg|cut|cut size",
  doubled: OCL.doubled,
  isAmount: true,
};

const quantity: Role = {
  headings: [
    "qty|quantity|count",
    String.raw`pcs|pieces|copies|anzahl|menge|stuck|stk|qte|(?:no|number) of \w+|(?:qty|qnt|quant).*`,
    "amount|demand|.* (?:qty|quantity|count)",
    String.raw`${OCL.count}|(?:(?:no|nr|num|number) )?(?:off|req|reqd|req d|required|needed)|(?:(?:nr|num) )?of \w+|nos|pc|pces|q ty|q|stuckzahl|anz|antal|antall|aantal|szt|ks|kpl|cant|qta|qtd|qtde|nb|nbre|кол во|шт`,
  ],
  isAmount: true,
};

const isKind = (text: string): boolean =>
  CUT_FROM_BARS.has(plainName(text)) || NOT_FROM_BARS.has(plainName(text));

/** What tells one bar from another, and which rows count. */
const SHARED = {
  material: {
    headings: [
      OCL.materialName,
      "(?:material|materiau|matiere)s?",
      `${OCL.material}|werkstoff|matl|mat l|mat|mtl`,
      "(?:wood )?species|wood|wood type|timber|alloy|holzart|essence",
    ],
    claims: (text, heading) => !heading && MATERIAL.test(text.split(" ").at(-1)!),
  },
  kind: {
    headings: [OCL.materialType, OCL.type],
    fits: (text, heading) => !OCL.type.split("|").includes(heading) || isKind(text),
  },
  width: {
    headings: [
      OCL.rawWidth,
      "widths?",
      `${OCL.width}|(?:rough|finished|cut|part) width|wide|largeur|ancho`,
    ],
    vague: "w|b",
    doubled: OCL.doubled,
  },
  thickness: {
    headings: [
      OCL.rawThickness,
      "thickness",
      `${OCL.thickness}|(?:rough|finished|cut|part) thickness|thick|thk|starke|epaisseur|espesor`,
    ],
    vague: "t|height|depth|hohe|hauteur",
    doubled: OCL.doubled,
  },
  section: {
    headings: [
      "(?:cross |x |steel )?section(?: (?:size|name|type))?|(?:profile?|profilo|perfil)(?: (?:size|name|type|code|no))?|querschnitt|seccion|sezione|shape|extrusion|series",
      "(?:(?:stock|material|nominal|lumber|timber|bar|tube|pipe|member|board) )?(?:size|dimensions?|dims?)|abmessung(?:en)?|nominal|lumber|board(?! f)|stock|stock type",
      "(?:(?:outer|outside|bar) )?(?:diameter|dia|diam)|ø|od|durchmesser|diametre|diametro|wall|wall thickness|gauge|schedule|height|depth|hohe|hauteur",
      "(?:steel |material )?grade|(?:wood )?species|alloy|type",
    ],
    vague: "h|d",
    takes: "all",
    claims: (text, heading) => !heading && SIZE.exec(text)?.[0] === text,
    // Under these headings a number is a count or a length, and a word may be a part's use.
    fits: (text, heading) =>
      !/^(?:stock|type)$/.test(heading) ||
      SIZE.test(text) ||
      PROFILE.test(text) ||
      (heading === "type" && /^\d0\d0$/.test(text)),
  },
  enabled: { headings: ["enabled"] },
  unit: { headings: ["units?|uom"], fits: (text) => !/^\d+$/.test(text) },
} satisfies Record<string, Role>;

export type PieceRole = keyof typeof SHARED | "length" | "quantity" | "label";
export type StockRole = keyof typeof SHARED | "length" | "quantity" | "cost";

export const PIECES: Layout<PieceRole> = {
  roles: {
    length,
    quantity,
    label: {
      headings: [
        "label",
        "designation",
        "(?:part )?name",
        "part|description|bezeichnung",
        OCL.name,
      ],
      takes: "first",
    },
    ...SHARED,
  },
  required: ["length"],
  thing: "piece",
  mostRows: LIMITS.pieceRows,
  units: UNIT_NAMES,
  suspectsQuantity: true,
};

export const STOCK: Layout<StockRole> = {
  roles: {
    length: { ...length, headings: ["(?:stock|bar|board) length|lagerlange", ...length.headings] },
    quantity: { ...quantity, headings: [...quantity.headings, "available|on hand|in stock"] },
    cost: {
      headings: [
        "(?:unit )?(?:cost|price|preis|prix|precio|prezzo)(?: (?:each|per (?:bar|length|piece|board)))?(?: (?:usd|eur|gbp))?",
      ],
      isAmount: true,
    },
    ...SHARED,
  },
  required: ["length"],
  thing: "bar",
  mostRows: LIMITS.stockRows,
  units: UNIT_NAMES,
  prefix: "stock-",
  suspectsQuantity: true,
};
