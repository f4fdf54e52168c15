import SwiftUI
import Testing

/// At size 20 a character is 11 wide and a line 24 high.
@MainActor @Suite struct TextTests {
    private func show(width: Double = 400, height: Double = 200, @ViewBuilder _ content: @escaping () -> some View)
        -> Player
    {
        Player(width: width, height: height) { content().font(.system(size: 20)).background(.red) }
    }

    @Test func textWrapsBetweenWordsAndTakesOnlyWhatItNeeds() {
        let player = show(width: 120) { Text("one two three four") }
        #expect(player.lines.map(\.text) == ["one two", "three four"])
        #expect(player.boxes[0][2...] == [110, 48])
    }

    @Test func aLongWordBreaksAndALineLimitTruncates() {
        #expect(show(width: 50) { Text("abcdefghij") }.lines.map(\.text) == ["abcd", "efgh", "ij"])
        #expect(show(width: 80) { Text("one two three").lineLimit(1) }.lines.map(\.text) == ["one tw…"])
    }

    @Test(arguments: [("", 0, 1), (" ", 1, 1), ("\n\n", 0, 3), ("a\r\nb", 1, 2), ("θ ≈ 90°", 7, 1), ("🐕", 1, 1)])
    func oddTextIsLaidOut(text: String, characters: Int, lines: Int) throws {
        let box = try show { Text(text).accessibilityIdentifier("text") }.box(of: "text")
        #expect(box.size == CGSize(width: 11 * characters, height: 24 * lines))
    }

    @Test func linesAlign() {
        let player = show { Text("abcd\nab").multilineTextAlignment(.trailing) }
        expect(player.lines.map(\.box.minX.native), near: [178, 200])
    }

    @Test func aShortLabelKeepsItsLineBesideALongOne() {
        let player = show(width: 200) {
            HStack {
                Text("one two three four five")
                Text("end")
            }
        }
        #expect(player.lines.map(\.text) == ["one two three", "four five", "end"])
    }

    @Test func labelsThatFitTogetherDoNotWrap() {
        let player = show(width: 200) {
            HStack {
                Text("abcdefghij")
                Spacer()
                Text("ab cd e")
            }
        }
        #expect(player.lines.map(\.text) == ["abcdefghij", "ab cd e"])
    }

    @Test(arguments: [
        ("well-known", ["well-", "known"]), ("a 1-2345", ["a", "1-2345"]), ("a bc\u{A0}def", ["a", "bc\u{A0}def"]),
        ("一二三四五六。七", ["一二三四五", "六。七"]), ("abcdef   g", ["abcdef", "g"]),
    ])
    func linesBreakWhereUnicodeAllows(string: String, lines: [String]) {
        #expect(show(width: 66) { Text(string) }.lines.map(\.text) == lines)
    }

    @Test func aWordInTwoStylesIsNotBroken() {
        #expect(show(width: 66) { Text("ab cd") + Text("ef").bold() }.lines.map(\.text) == ["ab", "cd", "ef"])
    }

    @Test(arguments: [(Text.TruncationMode.head, "…ghijk"), (.middle, "ab…ijk"), (.tail, "abcde…")])
    func theEllipsisGoesWhereItIsAsked(mode: Text.TruncationMode, line: String) {
        let player = show(width: 66) { Text("first abcdefghijk").lineLimit(2).truncationMode(mode) }
        #expect(player.lines.map(\.text) == ["first", line])
    }

    @Test(arguments: [(0.0, ["a…"]), (47.0, ["a…"]), (48.0, ["a", "b…"]), (72.0, ["a", "b", "c"])])
    func linesBeyondTheOfferedHeightAreDropped(height: Double, lines: [String]) {
        #expect(show { Text("a\nb\nc").frame(height: height) }.lines.map(\.text) == lines)
    }

    /// Recorded on an iPhone, in paulz/ViewSnapshots.
    @Test(arguments: [
        (Font.body, 1, 20.33), (Font.body, 3, 64.33), (Font.footnote, 1, 15.67), (Font.footnote, 2, 33.67),
        (Font.system(size: 10), 1, 12.0),
    ])
    func linesAreAsHighAsApples(font: Font, count: Int, height: Double) {
        let player = show { Text(repeatElement("a", count: count).joined(separator: "\n")).font(font) }
        player.scale = 3
        expect([player.boxes[0][3]], near: [height], within: 0.01)
    }

    @Test func spaceIsReservedForLines() {
        #expect(show { Text("a").lineLimit(3, reservesSpace: true) }.boxes[0][3] == 72)
        #expect(show { Text("a").lineLimit(2...) }.boxes[0][3] == 48)
        #expect(show { Text("a\nb\nc").lineLimit(1...2) }.boxes[0][3] == 48)
    }

    @Test func textShrinksToItsFrameBeforeItIsCut() throws {
        func run(_ factor: Double, width: Double = 55, height: Double = 20) throws -> GlyphRun {
            try #require(
                show { Text("abcdefghij").minimumScaleFactor(factor).frame(width: width, height: height) }.lines.first?
                    .run)
        }
        expect(
            [try run(0.1).attributes.size, try run(0.1, width: 200, height: 12).attributes.size], near: [10, 10.05],
            within: 0.03)
        #expect(try run(0.1).string == "abcdefghij" && run(0.75).string == "abcde…" && run(0.75).attributes.size == 15)
    }

    @Test func tighteningSavesOnlyTextThatNearlyFits() {
        func lines(width: Double) -> [String?] {
            show(width: width) { Text("abcdefghij").lineLimit(1).allowsTightening(true) }.lines.map(\.text)
        }
        #expect(lines(width: 102) == ["abcdefghij"] && lines(width: 99) == ["abcdefgh…"])
    }

    @Test func aBaselineOffsetRaisesTextAndMakesRoomForIt() {
        let player = show { Text("x") + Text("2").baselineOffset(8) }
        #expect(player.lines[0].box.minY - player.lines[1].box.minY == 8 && player.boxes[0][3] == 32)
    }

    @Test func trackingReplacesKerning() {
        #expect(
            show { Text("abc").kerning(2) }.boxes[0][2] == 39
                && show { Text("abc").kerning(2).tracking(5) }.boxes[0][2] == 48)
    }

    @Test(arguments: [Double.nan, .infinity, -.infinity, -50]) func impossibleNumbersStillLayOut(value: Double) {
        let player = show(width: 50) {
            Text("one two").kerning(value).baselineOffset(value).underline(pattern: .dash).lineSpacing(value)
                .minimumScaleFactor(value)
            Text("one two").font(.system(size: value)).fontWidth(Font.Width(value)).lineLimit(.min, reservesSpace: true)
        }
        #expect(player.texts.count == 2 && player.boxes.joined().allSatisfy(\.isFinite))
    }

    @Test func linesAreDrawnUnderAndThroughText() {
        let player = show {
            (Text("ab").underline(color: .green) + Text("c").strikethrough(false)).padding(0).strikethrough()
        }
        let baseline = player.lines[0].box.minY
        let rules = player.marks.dropFirst()
        #expect(rules.map(\.width) == [22, 22] && rules.map(\.color) == [RGBA(hex: 0x34C759), .black])
        #expect(rules.map { $0.box.minY - baseline } == [2, -6])
    }

    @Test func smallCapitalsAreSmallerUpperCaseLetters() {
        let player = Player { Text("Abc").font(.system(size: 20).lowercaseSmallCaps()) }
        #expect(
            player.lines.map(\.text) == ["A", "BC"] && player.lines.map(\.run?.attributes.size) == [20, 16]
                && player.texts == ["Abc"])
    }

    @Test func anImageTakesItsPlaceInTheLine() {
        let player = show { Text("a\(Image("missing"))b") }
        #expect(
            player.lines.map(\.text) == ["a", "b"] && player.lines[1].box.minX - player.lines[0].box.minX == 11 + 24)
        #expect(player.marks.count == 2)
    }

    @Test func aCanvasCutsTextToAHeight() {
        let log = Log()
        _ = show {
            Canvas { context, _ in
                let text = context.resolve(Text("aa bb cc"))
                for height in [30.0, 100] { log.note("\(text.measure(in: CGSize(width: 35, height: height)).height)") }
            }
        }
        #expect(log.take() == ["24.0", "72.0"])
    }

    @Test func theNearestColourWins() {
        let player = show { (Text("a").foregroundColor(.green) + Text("b")).foregroundStyle(.blue) }
        #expect(player.lines.map(\.color) == [RGBA(hex: 0x34C759), RGBA(hex: 0x007AFF)])
    }
}
