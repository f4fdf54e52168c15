import SwiftUI
import Testing

/// At size 20 a character is 11 wide and a line 24 high.
@MainActor @Suite struct TextTests {
    private func show(width: Double = 400, @ViewBuilder _ content: @escaping () -> some View) -> Player {
        Player(width: width) { content().font(.system(size: 20)).background(.red) }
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

    @Test func interpolationFormatsNumbers() {
        #expect(show { Text("\(2.345678, specifier: "%.2f") of \(7), 100%") }.texts == ["2.35 of 7, 100%"])
    }

    @Test func theNearestColourWins() {
        let player = show { (Text("a").foregroundColor(.green) + Text("b")).foregroundStyle(.blue) }
        #expect(player.lines.map(\.color) == [RGBA(hex: 0x34C759), RGBA(hex: 0x007AFF)])
    }
}
