import SwiftUI
import Testing

private struct Underline: AnimatableModifier {
    var animatableData: Double

    func body(content: Content) -> some View { content.overlay(Bar(length: animatableData)) }
}

@MainActor struct ModifierAnimationTests {
    @Test func aModifiersAnimationDoesNotReachItsContent() {
        let length = Source(100.0)
        let player = Player {
            Bar(length: length.value).modifier(Underline(animatableData: length.value).animation(.linear(duration: 1)))
        }
        player.change { length.value = 200 }
        player.advance(to: 0.25)
        #expect(player.widths == [200, 125])
        player.advance(to: 2)
        player.change(with: .linear(duration: 2)) { length.value = 100 }
        player.advance(to: 2.5)
        #expect(player.widths == [175, 150])
    }

    @Test func aGeometryChangeGivesTheEarlierValueToo() {
        let width = Source(10.0)
        let log = Log()
        let player = Player {
            block(width.value, 5).onGeometryChange(for: CGFloat.self, of: \.size.width) { log.note("\($0) \($1)") }
        }
        player.change { width.value = 30 }
        player.advance(to: 0.1)
        #expect(log.take() == ["10.0 10.0", "10.0 30.0"])
    }
}
