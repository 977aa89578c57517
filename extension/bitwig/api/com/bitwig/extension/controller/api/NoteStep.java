package com.bitwig.extension.controller.api;

public interface NoteStep {
    int x();
    int y();
    int channel();
    NoteStep.State state();
    double velocity();
    void setVelocity(double velocity);
    double releaseVelocity();
    void setReleaseVelocity(double velocity);
    double velocitySpread();
    void setVelocitySpread(double amount);
    double duration();
    void setDuration(double duration);
    double pan();
    void setPan(double pan);
    double timbre();
    void setTimbre(double timbre);
    double gain();
    void setGain(double gain);
    double transpose();
    void setTranspose(double transpose);
    double chance();
    void setChance(double chance);
    boolean isChanceEnabled();
    void setIsChanceEnabled(boolean isEnabled);
    boolean isOccurrenceEnabled();
    void setIsOccurrenceEnabled(boolean isEnabled);
    NoteOccurrence occurrence();
    void setOccurrence(NoteOccurrence condition);
    boolean isRecurrenceEnabled();
    void setIsRecurrenceEnabled(boolean isEnabled);
    int recurrenceLength();
    int recurrenceMask();
    void setRecurrence(int length, int mask);
    boolean isRepeatEnabled();
    void setIsRepeatEnabled(boolean isEnabled);
    int repeatCount();
    void setRepeatCount(int count);
    double repeatCurve();
    void setRepeatCurve(double curve);
    double repeatVelocityEnd();
    void setRepeatVelocityEnd(double velocityEnd);
    double repeatVelocityCurve();
    void setRepeatVelocityCurve(double curve);
    boolean isMuted();
    void setIsMuted(boolean value);
    enum State {
        Empty,
        NoteOn,
        NoteSustain,
    }
}
