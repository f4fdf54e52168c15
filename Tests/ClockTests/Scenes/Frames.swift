import SwiftUI

final class Counter {
    var steps = 0
    var limit = 5

    func next() -> Int {
        steps += 1
        return steps
    }
}

var globalSteps = 0
let counter = Counter()

/// Shows a number that is no state of SwiftUI's, after a click.
struct Revealing<Content: View>: View {
    let number: () -> Int
    @ViewBuilder let content: Content
    @State private var shown = -1

    var body: some View {
        content.overlay { Button(String(shown)) { shown = number() } }
    }
}

struct Drawing: View {
    var interval: Double?
    let step: (Double) -> Int

    var body: some View {
        TimelineView(.animation(minimumInterval: interval)) { timeline in
            Canvas { context, _ in
                let width = step(timeline.date.timeIntervalSinceReferenceDate)
                context.fill(Path(CGRect(x: 0, y: 0, width: width, height: 9)), with: .color(.red))
            }
        }
    }
}

#Preview("object") { Revealing(number: { counter.steps }, content: { Drawing { _ in counter.next() } }) }

#Preview("slower") {
    Revealing(number: { counter.steps }, content: { Drawing(interval: 0.04) { _ in counter.next() } })
}

#Preview("global") {
    Revealing(
        number: { globalSteps },
        content: {
            Drawing { _ in
                globalSteps += 1
                return 9
            }
        })
}

#Preview("for a while") {
    Revealing(
        number: { counter.steps },
        content: {
            Drawing { $0 > 0.501 && $0 < 1.001 ? counter.next() : counter.steps }
        })
}

#Preview("onChange") {
    @Previewable @State var steps = 0
    TimelineView(.animation) { timeline in
        Text(String(steps)).onChange(of: timeline.date) { steps += 1 }
    }
}

#Preview("halves") {
    @Previewable @State var changes = 0
    TimelineView(.animation) { timeline in
        let isLate = timeline.date.timeIntervalSinceReferenceDate.truncatingRemainder(dividingBy: 1) > 0.51
        Text(String(changes)).onChange(of: isLate) { changes += 1 }
    }
}

/// The way to learn of an animation's end before iOS 17.
struct Completion: ViewModifier, Animatable {
    let action: () -> Void
    var animatableData: Double {
        didSet { if animatableData == 1 { DispatchQueue.main.async(execute: action) } }
    }

    func body(content: Content) -> some View { content }
}

#Preview("completion") {
    @Previewable @State var level = 0.0
    @Previewable @State var end = 0
    Text(String(end))
        .modifier(Completion(action: { end += Int((60 * CACurrentMediaTime()).rounded()) }, animatableData: level))
        .onAppear { withAnimation(.linear(duration: 1.49)) { level = 1 } }
}

#Preview("pure") {
    TimelineView(.animation) { timeline in
        // The words "Canvas" and "class " make no simulation, nor does an object that lasts for one frame.
        let scratch = (0..<3).map { _ in Counter() }
        let total = scratch.map { $0.next() + counter.limit }.reduce(0, +)
        Text(verbatim: "\(timeline.date.timeIntervalSinceReferenceDate) \(timeline.date == Date()) \(total)")
    }
}

#Preview("keyframes") {
    @Previewable @State var count = 0
    Rectangle().frame(width: 9, height: 9).keyframeAnimator(initialValue: 0.0) { view, x in
        view.offset(x: x)
    } keyframes: { _ in
        LinearKeyframe(100, duration: 2)
    }
    .accessibilityValue(String(count))
    .task {
        try? await Task.sleep(for: .seconds(0.9))
        withAnimation(.linear(duration: 1)) { count += 1 }
    }
}
