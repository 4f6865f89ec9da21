/** Sets words in lines. Lengths are in points. */

export const FACES = ["400Regular", "400Regular_Italic", "700Bold"] as const;
export type Face = (typeof FACES)[number];

export const COLOURS = { ink: "#261c14", soft: "#66563f", red: "#8a2b1f", gold: "#b08d4a", rule: "#cdbd9c" } as const;

export interface Style {
  readonly face: Face;
  readonly size: number;
  readonly colour: string;
  readonly smallCaps?: boolean;
}

export const BODY: Style = { face: "400Regular", size: 9.5, colour: COLOURS.ink };
export const STRONG: Style = { ...BODY, face: "700Bold" };
export const ASIDE: Style = { face: "400Regular_Italic", size: 9, colour: COLOURS.soft };
export const RUBRIC: Style = { face: "700Bold", size: 9.5, colour: COLOURS.red, smallCaps: true };

export type Run = readonly [text: string, style: Style];
export type Line = readonly Run[];

export class Typesetter {
  readonly pdf: PDFKit.PDFDocument;
  readonly #widths = new Map<string, number>();

  constructor(pdf: PDFKit.PDFDocument) {
    this.pdf = pdf;
  }

  #use({ face, size, smallCaps }: Style): PDFKit.Mixins.TextOptions {
    this.pdf.font(face).fontSize(size);
    // Alegreya's own figures hang below the line, which suits a novel and not a table.
    return { features: smallCaps ? ["lnum", "smcp"] : ["lnum"], lineBreak: false, baseline: "alphabetic" };
  }

  width(text: string, style: Style): number {
    const key = `${style.face} ${style.size} ${style.smallCaps} ${text}`;
    const width = this.#widths.get(key) ?? this.pdf.widthOfString(text, this.#use(style));
    this.#widths.set(key, width);
    return width;
  }

  lineWidth(line: Line): number {
    return line.reduce((sum, [text, style]) => sum + this.width(text, style), 0);
  }

  /** `align` is the share of the line that lies left of x: ½ centres it. */
  draw(line: Line, x: number, baseline: number, align = 0): void {
    let left = x - align * this.lineWidth(line);
    for (const [text, style] of line) {
      this.pdf.fillColor(style.colour).text(text, left, baseline, this.#use(style));
      left += this.width(text, style);
    }
  }

  /** Words, spaces and line ends. A word wider than the line comes letter by letter. */
  #pieces([text, style]: Run, width: number): string[] {
    const words = text.replace(/[^\S\n]+/g, " ").match(/\n| |[^ \n]+/g) ?? [];
    return words.flatMap((word) => (word !== "\n" && this.width(word, style) > width ? [...word] : word));
  }

  /** Always at least one line. */
  wrap(runs: readonly Run[], width: number): Line[] {
    let line: [string, Style][] = [];
    let used = 0;
    let gap = "";
    const lines = [line];
    for (const run of runs) {
      const style = run[1];
      for (const piece of this.#pieces(run, width)) {
        if (piece === " ") {
          gap = used > 0 ? " " : "";
          continue;
        }
        if (piece === "\n" || (used > 0 && used + this.width(gap, style) + this.width(piece, style) > width + 0.01)) {
          line = [];
          used = 0;
          gap = "";
          lines.push(line);
          if (piece === "\n") continue;
        }
        const last = line.at(-1);
        if (last?.[1] === style) last[0] += gap + piece;
        else line.push([gap + piece, style]);
        used += this.width(gap, style) + this.width(piece, style);
        gap = "";
      }
    }
    return lines;
  }

  /** For running heads alone, which repeat what stands in full elsewhere. */
  shortened(text: string, style: Style, width: number): Line {
    const [first = [], ...rest] = this.wrap([[text, style]], width);
    return rest.length > 0 ? [...first, ["…", style]] : first;
  }
}
