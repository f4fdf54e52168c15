import SwiftUI

struct MusicScene: View {
    @State private var song: Song = Song.all[0]
    @State private var isPlaying: Bool = true
    @State private var isOpen: Bool = false
    @Namespace private var namespace: Namespace.ID

    var body: some View {
        ZStack(alignment: .bottom) {
            library
                .scaleEffect(isOpen ? 0.94 : 1)
            // There is one panel and one cover. Each follows the place that the player on show keeps for it.
            Panel(song: song)
                .matchedGeometryEffect(id: "panel", in: namespace, isSource: false)
            player
            Cover(song: song)
                .scaleEffect(isOpen && !isPlaying ? 0.8 : 1)
                .matchedGeometryEffect(id: "cover", in: namespace, isSource: false)
                .allowsHitTesting(false)
        }
        .frame(width: 340, height: 620)
        .background(Color(red: 0.06, green: 0.06, blue: 0.09))
        .clipShape(RoundedRectangle(cornerRadius: 40))
        .environment(\.colorScheme, .dark)
        .buttonStyle(.plain)
        .accessibilityIdentifier("stage")
    }

    private var library: some View {
        VStack(alignment: .leading, spacing: 14) {
            Text("Evening Mix").font(.largeTitle.bold())
            ForEach(Song.all) { listed in
                Button {
                    withAnimation(.snappy) { play(listed) }
                } label: {
                    SongRow(song: listed, isSounding: listed == song && isPlaying)
                }
                .accessibilityLabel(listed.title)
            }
            Spacer()
        }
        .padding(.horizontal, 24)
        .padding(.top, 40)
    }

    /// The old controls go quickly, and the new ones wait until the panel has nearly arrived.
    @ViewBuilder
    private var player: some View {
        let fade: AnyTransition = .asymmetric(
            insertion: .opacity.animation(.easeOut(duration: 0.25).delay(0.25)),
            removal: .opacity.animation(.easeOut(duration: 0.08)))
        if isOpen {
            FullPlayer(song: $song, isPlaying: $isPlaying, namespace: namespace, close: togglePlayer).transition(fade)
        } else {
            MiniPlayer(song: song, isPlaying: $isPlaying, namespace: namespace, open: togglePlayer).transition(fade)
        }
    }

    private func play(_ chosen: Song) {
        song = chosen
        isPlaying = true
    }

    private func togglePlayer() {
        withAnimation(.spring(duration: 0.55, bounce: 0.15)) { isOpen.toggle() }
    }
}

private struct SongRow: View {
    let song: Song
    let isSounding: Bool

    var body: some View {
        HStack(spacing: 14) {
            Cover(song: song).frame(width: 52, height: 52)
            VStack(alignment: .leading, spacing: 2) {
                Text(song.title).font(.headline)
                Text(song.style).font(.subheadline).foregroundStyle(.secondary)
            }
            Spacer()
            if isSounding {
                LevelBars(count: 4).foregroundStyle(song.glow).frame(width: 22, height: 18)
                    .transition(.scale.combined(with: .opacity))
            }
        }
        .contentShape(Rectangle())
    }
}
