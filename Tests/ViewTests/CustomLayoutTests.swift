import SwiftUI
import Testing

/// Puts each view a step to the right of the one before. As with Apple's SDK, nothing here is on the main actor.
private struct Steps: Layout {
    var step: Double
    var inspect: @Sendable (LayoutSubviews) -> Void = { _ in }

    var animatableData: Double {
        get { step }
        set { step = newValue }
    }

    func makeCache(subviews: LayoutSubviews) -> [CGSize] { [] }

    func sizeThatFits(proposal: ProposedViewSize, subviews: LayoutSubviews, cache: inout [CGSize]) -> CGSize {
        cache = subviews.map { $0.sizeThatFits(.unspecified) }
        return proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout [CGSize]) {
        inspect(subviews)
        for index in subviews.indices {
            subviews[index].place(at: point(Double(index) * step, 0), proposal: ProposedViewSize(cache[index]))
        }
    }
}

@MainActor @Suite struct CustomLayoutTests {
    @Test func aLayoutIsAnimatable() {
        func doubled<Value: Animatable>(_ value: Value) -> Value {
            var value = value
            value.animatableData.scale(by: 2)
            return value
        }
        let layout = doubled(AnyLayout(doubled(Steps(step: 10))))
        #expect(Player { layout { ForEach(0..<2) { _ in block(5, 5) } } }.lefts == [0, 40])
        #expect(HStackLayout.AnimatableData.self == EmptyAnimatableData.self)
    }

    @Test func aLayoutInsideAnyLayoutRunsForEachFrameOfAnAnimation() {
        let log = Log()
        let step = Source(0.0)
        let player = Player {
            AnyLayout(Steps(step: step.value) { _ in log.note("placed") }).callAsFunction {
                ForEach(0..<2) { _ in block(5, 5) }
            }
        }
        player.change(with: .linear(duration: 1)) { step.value = 100 }
        _ = log.take()
        player.advance(to: 0.25)
        expect(player.lefts, near: [0, 25])
        #expect(log.take().contains("placed"))
    }

    @Test func aSliceOfSubviewsIsSubviewsAgain() {
        let log = Log()
        let layout = Steps(step: 0) { subviews in
            let rest: LayoutSubviews = subviews.dropFirst()
            let picked: LayoutSubviews = subviews[[2, 0]]
            log.note("\(rest.map(\.priority)) \(picked.map(\.priority)) \(rest == subviews[1...]) \(rest == picked)")
        }
        _ = Player { layout { ForEach(0..<3) { block(5, 5).layoutPriority(Double($0)) } } }
        #expect(log.take().first == "[1.0, 2.0] [2.0, 0.0] true false")
    }

    @Test func anyLayoutIsNotEquatable() {
        let layout: Any = AnyLayout(HStackLayout())
        #expect(!(layout is any Equatable))
    }
}
