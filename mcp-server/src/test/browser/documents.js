/** @file A PDF, a presentation and a workbook, written by hand so that the tests need no office program. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";

export const PASSWORD = "Zk4wq9Lr7vTb2x";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function pdf(pages) {
  const font = "<</Font<</F1<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>";
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, page) => `${3 + 2 * page} 0 R`).join(" ")}]>>`,
    ...pages.flatMap((lines, page) => {
      const text = `BT /F1 16 Tf 24 TL 72 740 Td ${lines.map((line) => `(${line})'`).join(" ")} ET`;
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources${font}/Contents ${4 + 2 * page} 0 R>>`,
        `<</Length ${text.length}>>\nstream\n${text}\nendstream`,
      ];
    }),
  ];
  let file = "%PDF-1.4\n";
  const offsets = objects.map((object, index) => {
    const offset = file.length;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, "0")} 00000 n \n`;
  });
  const size = objects.length + 1;
  return `${file}xref\n0 ${size}\n0000000000 65535 f \n${offsets.join("")}trailer<</Size ${size}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF\n`;
}

function openDocument(type, body) {
  const spaces = ["office", "text", "table", "drawing", "presentation"].map(
    (name) => `xmlns:${name.replace("drawing", "draw")}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
  );
  const content = `<office:document-content ${spaces.join(" ")}><office:body><office:${type}>${body}</office:${type}></office:body></office:document-content>`;
  const files = { mimetype: `application/vnd.oasis.opendocument.${type}`, "content.xml": content };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])), {
    level: 0,
  });
}

const paragraph = (text) => `<text:p>${escaped(text)}</text:p>`;

const frame = (role, text) =>
  `<draw:frame presentation:class="${role}"><draw:text-box>${paragraph(text)}</draw:text-box></draw:frame>`;

const slide = (title, text) => `<draw:page>${frame("title", title)}${frame("outline", text)}</draw:page>`;

const row = (cells) =>
  `<table:table-row>${cells.map((cell) => `<table:table-cell>${paragraph(cell)}</table:table-cell>`).join("")}</table:table-row>`;

const sheet = (name, ...rows) =>
  `<table:table table:name="${name}">${[["Animal", "Count", "Pen"], ...rows].map(row).join("")}</table:table>`;

export function writeDocuments(root, markup) {
  const pages = [
    ["Welcome to the zoo."],
    ["The capybara is fed at noon.", "Feeding takes a quarter of an hour."],
    ["The gatehouse has a database.", `postgres://warden:${PASSWORD}@db/zoo`],
  ];
  writeFileSync(join(root, "manual.pdf"), pdf(pages));
  const slides = slide("Opening hours", "From nine to five") + slide("Building", `A new aardvark enclosure ${markup}`);
  writeFileSync(join(root, "plan.odp"), openDocument("presentation", slides));
  const sheets = sheet("Oslo", ["lemur", "4", "1"]) + sheet("Bergen", ["yak", "2", "3"], ["tapir", "", "a|b"]);
  writeFileSync(join(root, "stock.ods"), openDocument("spreadsheet", sheets));
}
