import SwiftUI
import Testing

@MainActor @Suite struct TextLiteralTests {
    private func words(_ text: Text) -> String { Player(width: 2000) { text }.texts.joined() }

    /// Each run's characters, after a letter for bold, italics, code and a link's tint.
    private func styled(_ text: Text) -> String {
        Player(width: 2000) { text }.lines.compactMap { line in
            line.run.map { run in
                let flags = [
                    run.face.traits.weight == 700, run.face.traits.isItalic, run.face.file.path == "monospaced",
                    line.color != .black,
                ]
                let letters = zip("bicl", flags).filter(\.1).map { String($0.0) }.joined()
                return letters.isEmpty ? run.string : "<\(letters) \(run.string)>"
            }
        }.joined()
    }

    @Test func interpolationFormatsAndGroupsNumbers() {
        #expect(words(Text("\(2.345678, specifier: "%.2f") of \(7), 100%")) == "2.35 of 7, 100%")
        #expect(
            words(Text("\(999) \(1000) \(-1_234_567) \(UInt64.max)"))
                == "999 1,000 -1,234,567 18,446,744,073,709,551,615")
        #expect(words(Text("\(1234.5) \(12345.0, specifier: "2024: %.0f km")")) == "1,234.500000 2024: 12,345 km")
        #expect(
            words(Text("\(42, specifier: "%05d") \(0x12345, specifier: "%lx") \(String(1000))")) == "00042 12345 1000")
        #expect(words(Text(verbatim: "\(1000)")) == "1000")
    }

    /// The results are those of the CommonMark and GitHub specifications.
    @Test(arguments: [
        ("*a* _b_ **c** __d__ ***e***", "<i a> <i b> <b c> <b d> <bi e>"), ("*a**b**c*", "<i a><bi b><i c>"),
        ("**a *b* c**", "<b a ><bi b><b  c>"), ("**a*", "*<i a>"), ("2 * 3 * 4", "2 * 3 * 4"),
        ("a_b_c a*b*c", "a_b_c a<i b>c"),
        ("*a _b* c_", "<i a _b> c_"), ("a*\"b\"*", "a*\"b\"*"), (#"\*a\* \a"#, #"*a* \a"#),
        ("`*a*` `` ` `` `b", "<c *a*> <c `> `b"),
        ("[a **b**](https://c.d/e_f_ \"g h\") [i] (j)", "<l a ><bl b> [i] (j)"),
        ("[a](b c)", "[a](b c)"), ("see https://a.b/_c_/d.", "see <l https://a.b/_c_/d>."),
        ("&amp; &#65; &#x42; &c; R&D", "& A B &c; R&D"), ("# a", "# a"), ("***", "***"),
        ("&euro; <b>a</b>", "€ <b>a</b>"), ("www.a.com or a@b.com", "<l www.a.com> or <l a@b.com>"),
    ])
    func markdownIsRead(source: String, result: String) {
        #expect(styled(Text(LocalizedStringKey(source))) == result)
        #expect(styled(Text(source)) == source)
    }

    @Test(arguments: [
        "    a *", "a *  \n\n\n  b\t ", "- a\n1. b\n> c\n***\n===", "```\na", "[a]: b", "a *\r\nb\0", "a\\\nb",
        "\u{F0000} *\n",
    ])
    func blocksAndWhiteSpaceAreKept(source: String) {
        #expect(Text(LocalizedStringKey(source)) == Text(verbatim: source))
    }

    @Test func aLineBreakIsWhiteSpaceToMarkup() {
        #expect(
            Text("a\n_b\nc_\n*\nd*") == Text(verbatim: "a\n") + Text(verbatim: "b\nc").italic()
                + Text(verbatim: "\n*\nd*"))
        #expect(
            Text("http://a.b\nc") == Text(verbatim: "http://a.b").foregroundColor(.accentColor) + Text(verbatim: "\nc"))
    }

    @Test func anInterpolationInALinksAddressIsHiddenAndTheOthersKeepTheirPlaces() {
        #expect(styled(Text("[\("a")](\("b c")) \("`d`") `\("e")`")) == "<l a> `d` <c e>")
        #expect(Text("\u{F0000}* \("\u{F0001}")") == Text(verbatim: "\u{F0000}* \u{F0001}"))
    }

    @Test func tildesStrikeThrough() {
        let player = Player { Text("a ~~bc~~ ~~~").font(.system(size: 20)) }
        #expect(player.texts == ["a bc ~~~"] && player.widths == [22])
    }

    @Test func interpolationsKeepTheirStyleAndAreNotMarkdown() {
        #expect(styled(Text("a \(Text("b").bold()) *\(Text("c").bold()) \("*d*")*")) == "a <b b> <bi c><i  *d*>")
    }

    @Test(arguments: ["*a ", "a* ", "[", "[a](", "&"]) func unmatchedMarkupIsKept(piece: String) {
        let source = String(repeating: piece, count: 500)
        #expect(Text(LocalizedStringKey(source)) == Text(verbatim: source))
    }
}
