/// Builds its content in every frame from a value that follows keyframes.
public struct KeyframeAnimator<Value, KeyframePath: Keyframes<Value>, Content: View>: View {
    /// What the animator remembers between updates. The timeline is nil while it shows the initial value.
    private struct Playback {
        var timeline: KeyframeTimeline<Value>?
        var start: Double
        var trigger: Trigger?
        /// While the run is inspected: the start of the pass that the timeline was last told of, and its tracks.
        var recordedStart: Double?
        var histories: [ValueHistory] = []
    }

    private let initialValue: Value
    private let trigger: Trigger?
    private let repeats: Bool
    private let content: (Value) -> Content
    private let keyframes: (Value) -> KeyframePath

    /// Plays the keyframes whenever `trigger` changes, starting from the current value and velocity.
    public init(
        initialValue: Value, trigger: some Equatable, @ViewBuilder content: @escaping (Value) -> Content,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
    ) {
        self.initialValue = initialValue
        self.trigger = Trigger(trigger)
        repeats = false
        self.content = content
        self.keyframes = keyframes
    }

    /// Loops the keyframes while `repeating`, and otherwise shows the initial value.
    public init(
        initialValue: Value, repeating: Bool = true, @ViewBuilder content: @escaping (Value) -> Content,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
    ) {
        self.initialValue = initialValue
        trigger = nil
        repeats = repeating
        self.content = content
        self.keyframes = keyframes
    }

    public var body: some View {
        TimedView { (memory: inout Playback?, time: Double) -> TimedContent<Content> in
            var playback: Playback = memory ?? Playback(start: time, trigger: trigger)
            if trigger == nil, !repeats {
                playback.timeline = nil
            } else if playback.trigger != trigger || repeats && playback.timeline == nil {
                playback = Playback(
                    timeline: timeline(after: playback, at: time), start: time, trigger: trigger,
                    histories: playback.histories)
            }
            record(&playback, at: time)
            memory = playback
            guard let timeline: KeyframeTimeline<Value> = playback.timeline else {
                return TimedContent(content: content(initialValue), next: nil)
            }
            var elapsed: Double = time - playback.start
            if repeats, timeline.duration > 0 { elapsed.formTruncatingRemainder(dividingBy: timeline.duration) }
            return TimedContent(
                content: content(timeline.value(time: elapsed)), next: elapsed < timeline.duration ? time : nil)
        }
    }

    /// Tells the timeline of each pass once, and of the end of a loop.
    private func record(_ playback: inout Playback, at time: Double) {
        guard let recorder: AnimationRecorder = ViewGraph.current?.recorder else { return }
        let duration: Double = playback.timeline?.duration ?? 0
        let passes: Double = repeats && duration > 0 ? ((time - playback.start) / duration).rounded(.down) : 0
        let start: Double? = playback.timeline.map { _ in
            passes > 0 ? playback.start + passes * duration : playback.start
        }
        guard start != playback.recordedStart else { return }
        playback.recordedStart = start
        recorder.record(playback.timeline, from: start ?? time, in: &playback.histories)
    }

    private func timeline(after playback: Playback, at time: Double) -> KeyframeTimeline<Value> {
        guard let running: KeyframeTimeline<Value> = playback.timeline else {
            return KeyframeTimeline(initialValue: initialValue) { return keyframes(initialValue) }
        }
        return KeyframeTimeline(interrupting: running, at: time - playback.start, content: keyframes)
    }
}

extension View {
    /// Plays keyframes whenever `trigger` changes. `content` is given this view and the value for each frame.
    public func keyframeAnimator<Value>(
        initialValue: Value, trigger: some Equatable,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
    ) -> some View {
        KeyframeAnimator(
            initialValue: initialValue, trigger: trigger,
            content: { content(PlaceholderContentView(content: AnyView(self)), $0) },
            keyframes: keyframes)
    }

    /// Loops keyframes while `repeating`. `content` is given this view and the value for each frame.
    public func keyframeAnimator<Value>(
        initialValue: Value, repeating: Bool = true,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
    ) -> some View {
        KeyframeAnimator(
            initialValue: initialValue, repeating: repeating,
            content: { content(PlaceholderContentView(content: AnyView(self)), $0) },
            keyframes: keyframes)
    }
}
